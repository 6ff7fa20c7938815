package instrument

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/probe"
	"github.com/kata/kata/internal/source"
)

// Counted returns the package's files with a probe that only counts the calls of the recursive functions.
func (s *Search) Counted() []source.File {
	e := s.newEditor()
	for _, f := range s.Funcs {
		e.insert(f.Body.Lbrace+1, "§probe.Count();")
	}
	return e.files()
}

// Traced returns the package's files with the probes that report the search.
func (s *Search) Traced() []source.File {
	e := s.newEditor()
	e.trace()
	return e.files()
}

func (e *editor) trace() {
	// Edits at one place keep their order, so what opens goes from the outside in, and what closes from the inside out.
	for _, f := range slices.Concat(e.Funcs, e.Helpers) {
		recursive := slices.Contains(e.Funcs, f)
		if !recursive && len(f.Answers)+len(f.Guards) == 0 {
			continue
		}
		e.insert(f.Body.Lbrace+1, "§state := %s; _ = §state;", e.state(f))
		if recursive {
			e.enter(f)
		}
		for _, g := range f.Guards {
			e.guard(f, g)
		}
		for _, a := range f.Answers {
			e.answer(a)
		}
		if recursive {
			e.returns(f)
		}
	}
}

// Fresh returns a prefix for new names that occurs nowhere in the package.
func (s *Search) Fresh() string {
	prefix := "kata_"
	for slices.ContainsFunc(s.Package.Files, func(f source.File) bool { return bytes.Contains(f.Data, []byte(prefix)) }) {
		prefix += "_"
	}
	return prefix
}

// An editor's text uses no predeclared name, since the learner may have given any of them a new meaning.
type editor struct {
	*Search
	prefix    string
	edits     []source.Edit
	examining bool // calls tell their caller, and skips what was offered
}

func (s *Search) newEditor() *editor { return &editor{Search: s, prefix: s.Fresh()} }

// code is Sprintf, with § in the format standing for the fresh prefix.
func (e *editor) code(format string, args ...any) string {
	return fmt.Sprintf(strings.ReplaceAll(format, "§", e.prefix), args...)
}

func (e *editor) insert(pos token.Pos, format string, args ...any) {
	e.edits = append(e.edits, source.Insert(pos, e.code(format, args...)))
}

func (e *editor) replace(pos token.Pos, old, text string) {
	e.edits = append(e.edits, source.Edit{Pos: pos, End: pos + token.Pos(len(old)), Text: text})
}

func (e *editor) files() []source.File {
	for i, file := range e.Package.Syntax {
		if slices.ContainsFunc(e.edits, func(edit source.Edit) bool { return e.Package.FileOf(edit.Pos) == i }) {
			e.insert(file.Name.End(), "; import §probe %q", probe.ImportPath)
		}
	}
	return e.Package.Apply(e.edits)
}

func (e *editor) line(pos token.Pos) int { return e.Package.Fset.PositionFor(pos, false).Line }

func (e *editor) site(pos token.Pos) string {
	return e.code("§probe.Site{File: %d, Line: %d}", e.Package.FileOf(pos), e.line(pos))
}

func (e *editor) scope(pairs []string) string {
	return e.code("func() §probe.Vars { return §probe.Vars{%s} }", strings.Join(pairs, ", "))
}

func (e *editor) vars(vars []*types.Var) string {
	var pairs []string
	for _, v := range vars {
		pairs = append(pairs, strconv.Quote(v.Name()), v.Name())
	}
	return e.scope(pairs)
}

func (e *editor) state(f *Func) string {
	var pairs []string
	for _, s := range f.State {
		read := s.Var.Name()
		if s.Field != nil {
			read = e.code("§probe.Field(%s, %q)", read, s.Field.Name())
		} else if is[*types.Array](s.Var.Type().Underlying()) && s.Var.Kind() != types.ParamVar {
			read = "&" + read // a table may be too large to copy at each event
		}
		pairs = append(pairs, strconv.Quote(s.Name), read)
	}
	return e.scope(pairs)
}

// enter opens the call. It is closed by the first defer, so after the
// learner's own, and a line of 0 tells that no return statement was completed.
func (e *editor) enter(f *Func) {
	start, results := f.Body.Lbrace+1, ""
	for i, name := range e.nameResults(f) {
		e.insert(start, "§result%d := &%s;", i, name) // the name may be shadowed at a return
		results += e.code(", *§result%d", i)
	}
	e.insert(start, "§line := 0; if !§probe.Beyond() {")
	if e.examining {
		e.insert(start, "§probe.Caller();")
	}
	e.insert(start, "§probe.Enter(%s, %q, %s, §state);", e.site(f.Node.Pos()), f.Name, e.vars(f.Args))
	e.insert(start, "defer func() { §probe.Exit(§probe.Site{File: %d, Line: §line}, §state%s) }() };", e.Package.FileOf(start), results)
}

// nameResults gives every result a name: "int" becomes "(name0 int)", and "_ int" becomes "name0 int".
func (e *editor) nameResults(f *Func) (names []string) {
	list := f.Type.Results
	if list.NumFields() == 0 {
		return nil
	}
	if !list.Opening.IsValid() {
		e.insert(list.Pos(), "(")
		defer e.insert(list.End(), ")")
	}
	for _, field := range list.List {
		if field.Names == nil {
			names = append(names, e.code("§name%d", len(names)))
			e.insert(field.Pos(), "%s ", names[len(names)-1])
		}
		for _, id := range field.Names {
			name := id.Name
			if name == "_" {
				name = e.code("§name%d", len(names))
				e.replace(id.Pos(), "_", name)
			}
			names = append(names, name)
		}
	}
	return names
}

// returns notes each return's line once its values are known:
//
//	return x    becomes    { *result0 = x; line = 7; return *result0 }
func (e *editor) returns(f *Func) {
	var slots []string
	for i := range f.Sig.Results().Len() {
		slots = append(slots, e.code("*§result%d", i))
	}
	results := strings.Join(slots, ", ")
	f.walk(func(n ast.Node, _ []ast.Node) {
		ret, ok := n.(*ast.ReturnStmt)
		if !ok {
			return
		}
		if ret.Results == nil {
			e.replace(ret.Pos(), "return", e.code("{ §line = %d; return }", e.line(ret.Pos())))
			return
		}
		e.replace(ret.Pos(), "return", "{ "+results+" =")
		if slices.ContainsFunc(f.Answers, func(a Answer) bool { return a.Node == ret }) {
			e.success(f, ret, slots[len(slots)-1])
		}
		e.insert(ret.End(), "; §line = %d; return %s }", e.line(ret.Pos()), results)
	})
	if slots == nil {
		e.insert(f.Body.Rbrace, "; §line = %d", e.line(f.Body.Rbrace))
	}
}

func (e *editor) success(f *Func, ret *ast.ReturnStmt, last string) {
	report := e.code("§probe.Found(%s, §state, %q)", e.site(ret.Pos()), e.Path)
	if results := f.Sig.Results(); results.At(results.Len()-1).Type().Underlying() == types.Typ[types.Bool] {
		report = "if " + last + " { " + report + " }"
	}
	e.insert(ret.End(), "; %s", report)
}

func (e *editor) guard(f *Func, g Guard) {
	skip := e.code("§probe.Skipping() && %s§probe.Skipped(%s, %q, %s, §state)", e.offer(f, g), e.site(g.Cond.Pos()), g.Why, e.vars(g.Choice))
	switch g.Kind {
	case Leaves:
		e.insert(g.If.Body.Lbrace+1, "_ = %s;", skip)
	case Encloses:
		e.insert(g.If.End(), " else { _ = %s }", skip)
	case Precedes:
		e.insert(g.Cond.Pos(), "(")
		e.insert(g.Cond.End(), " || %s)", skip)
	}
}

func (e *editor) answer(a Answer) {
	site := e.site(a.Node.Pos())
	switch {
	case a.Kind == Success: // a part of the return's edit
	case a.Kind == Append, a.Kind == Literal:
		added := 1
		if call, ok := a.Node.(*ast.CallExpr); ok {
			added = len(call.Args) - 1
		}
		e.insert(a.Node.Pos(), " §probe.Appended(%s, §state, %d, ", site, added)
		e.insert(a.Node.End(), ")")
	case a.typed:
		e.insert(a.Value.Pos(), " §probe.Recorded(%s, §state, ", site)
		e.insert(a.Value.End(), ")")
	default:
		e.insert(a.Node.End(), "; §probe.Found(%s, §state, %q)", site, e.Path)
	}
}
