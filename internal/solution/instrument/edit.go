package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// Traced returns the package's files with the probes that report the search.
func (s *Search) Traced() []source.File {
	e := s.newEditor()
	e.trace()
	return e.Files()
}

func (e *editor) trace() {
	e.introduce()
	defer e.announceBetween()()
	// Edits at one place keep their order, so what opens goes from the outside in, and what closes from the inside out.
	for _, f := range slices.Concat(e.Funcs, e.Helpers) {
		recursive := slices.Contains(e.Funcs, f)
		if !recursive && len(f.Answers)+len(f.Guards) == 0 {
			continue
		}
		e.Insert(f.Body.Lbrace+1, "§state := %s; _ = §state;", e.state(f))
		if recursive {
			e.enter(f)
		}
		for _, g := range f.Guards {
			if !e.examining {
				e.guard(g)
			}
		}
		for _, a := range f.Answers {
			e.answer(a)
		}
		if recursive {
			e.returns(f)
		}
	}
}

// An editor's text uses no predeclared name, since the learner may have given any of them a new meaning.
type editor struct {
	*Search
	*Script
	examining bool // calls tell their caller, and skips are left out
}

func (s *Search) newEditor() *editor { return &editor{Search: s, Script: NewScript(s.Package)} }

func (e *editor) line(pos token.Pos) int { return e.Package.Fset.PositionFor(pos, false).Line }

func (e *editor) site(pos token.Pos) string {
	return e.Code("§probe.Site{File: %d, Line: %d}", e.Package.FileOf(pos), e.line(pos))
}

func (e *editor) scope(pairs []string) string {
	return e.Code("func() §probe.Vars { return §probe.Vars{%s} }", strings.Join(pairs, ", "))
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
			read = e.Code("§probe.Field(%s, %q)", read, s.Field.Name())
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
		e.Insert(start, "§result%d := &%s;", i, name) // the name may be shadowed at a return
		results += e.Code(", *§result%d", i)
	}
	e.Insert(start, "§line := 0; if !§probe.Beyond() {")
	if e.examining {
		e.Insert(start, "§probe.Caller();")
	}
	e.announce(e.places.entries[f], start)
	e.Insert(start, "§probe.Enter(%s, %q, %s, §state);", e.site(f.Node.Pos()), f.Name, e.vars(f.Args))
	e.Insert(start, "defer func() { §probe.Exit(§probe.Site{File: %d, Line: §line}, §state%s) }() };", e.Package.FileOf(start), results)
}

// nameResults gives every result a name: "int" becomes "(name0 int)", and "_ int" becomes "name0 int".
func (e *editor) nameResults(f *Func) (names []string) {
	list := f.Type.Results
	if list.NumFields() == 0 {
		return nil
	}
	if !list.Opening.IsValid() {
		e.Insert(list.Pos(), "(")
		defer e.Insert(list.End(), ")")
	}
	for _, field := range list.List {
		if field.Names == nil {
			names = append(names, e.Code("§name%d", len(names)))
			e.Insert(field.Pos(), "%s ", names[len(names)-1])
		}
		for _, id := range field.Names {
			name := id.Name
			if name == "_" {
				name = e.Code("§name%d", len(names))
				e.Replace(id.Pos(), id.End(), "%s", name)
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
		slots = append(slots, e.Code("*§result%d", i))
	}
	results := strings.Join(slots, ", ")
	f.Walk(func(n ast.Node, _ []ast.Node) {
		ret, ok := n.(*ast.ReturnStmt)
		if !ok {
			return
		}
		if ret.Results == nil {
			e.Replace(ret.Pos(), ret.End(), "{ §line = %d; return }", e.line(ret.Pos()))
			return
		}
		e.Replace(ret.Pos(), ret.Pos()+token.Pos(len("return")), "{ %s =", results)
		if slices.ContainsFunc(f.Answers, func(a Answer) bool { return a.Node == ret }) {
			e.success(f, ret, slots[len(slots)-1])
		}
		e.Insert(ret.End(), "; §line = %d; return %s }", e.line(ret.Pos()), results)
	})
	if slots == nil {
		e.Insert(f.Body.Rbrace, "; §line = %d", e.line(f.Body.Rbrace))
	}
}

func (e *editor) success(f *Func, ret *ast.ReturnStmt, last string) {
	report := e.Code("§probe.Found(%s, §state, %q)", e.site(ret.Pos()), e.Path)
	if results := f.Sig.Results(); results.At(results.Len()-1).Type().Underlying() == types.Typ[types.Bool] {
		report = "if " + last + " { " + report + " }"
	}
	e.Insert(ret.End(), "; %s", report)
}

func (e *editor) guard(g Guard) {
	skip, at := e.Code("§probe.Skipping() && "), g.Cond.Pos()
	if g.Kind == Leaves {
		at = g.If.Body.Lbrace
	}
	if trying := e.trying(e.places.guards[g.Cond], at); trying != "" {
		skip += trying + " && "
	}
	skip += e.Code("§probe.Skipped(%s, %q, %s, §state)", e.site(g.Cond.Pos()), g.Why, e.vars(g.Choice))
	switch g.Kind {
	case Leaves:
		e.Insert(g.If.Body.Lbrace+1, "_ = %s;", skip)
	case Encloses:
		e.Insert(g.If.End(), " else { _ = %s }", skip)
	case Precedes:
		e.Insert(g.Cond.Pos(), "(")
		e.Insert(g.Cond.End(), " || %s)", skip)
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
		e.Wrap(a.Node, "§probe.Appended(%s, §state, %d, ", site, added)
	case a.typed:
		e.Wrap(a.Value, "§probe.Recorded(%s, §state, ", site)
	default:
		e.Insert(a.Node.End(), "; §probe.Found(%s, §state, %q)", site, e.Path)
	}
}
