package edit

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// Options say which edits to list.
type Options struct {
	MaxCost int   // with 0 there are none, and the package is only metered
	Numbers []int // further constants to try, such as those of the kata's limits

	Entry string            // the kata's function
	Right []*source.Package // right solutions, whose conditions are borrowed
}

// forRepairs reports whether edits are wanted that nobody would make by a slip, however small they are.
func (o Options) forRepairs() bool { return o.MaxCost > Slip }

// A List is the edits of a package, and the package with all of them behind switches.
type List struct {
	Edits []Edit // cheapest first
	Plain []Edit // that have no switch, and so need a build each
	Keys  []Edit // like those, that add to the key of a map

	*lister
	bounds []int // the large ones of its numbers and of the right solutions
	files  []source.File
	reset  []string
}

// NewList lists the edits of p, which must have no errors.
func NewList(p *source.Package, importer types.Importer, opt Options) (*List, error) {
	l := &lister{Package: p, Options: opt, prefix: p.FreePrefix(), donors: donorsOf(p, opt.Right), starts: counterStarts(p)}
	l.gather()
	l.borrowLiterals()
	l.imports()
	list := &List{lister: l, reset: l.walkPackage()}
	if opt.forRepairs() {
		l.Unset = instrument.FindUnset(p)
		l.markHollows()
		l.markAsked()
		l.missingStatements()
		l.looseEnds()
		l.declarationEdits()
		l.joinVariants()
		list.Keys = l.keyEdits()
	}
	list.bounds = slices.DeleteFunc(slices.Concat(l.numbers, l.rightNumbers), func(k int) bool { return k <= largestSmall || k > math.MaxInt32 })
	for !l.sound {
		faults := faultsOf(append(l.render(), list.switchboard("")), importer)
		if l.sound = faults == nil; !l.sound && !l.drop(faults) {
			return nil, fmt.Errorf("the switched solution does not compile: %w", faults[0])
		}
	}
	if list.files = l.render(); Concurrent(p) {
		sequential(list.files)
	}
	slices.SortStableFunc(l.edits, byCost)
	for _, e := range l.edits {
		if !e.Switched() {
			list.Plain = append(list.Plain, e)
		} else if e.compiles() {
			list.Edits = append(list.Edits, e)
		}
	}
	return list, nil
}

// Removal returns the edit that takes out the whole statement of which e changes a part, if there is one.
func (list *List) Removal(e Edit) (removal Edit, ok bool) {
	part := e.turns[0].site.node
	if part == nil || len(e.turns) > 1 || e.Mends == judge.ExtraStatement {
		return removal, false
	}
	for _, r := range list.Edits {
		if r.Mends == judge.ExtraStatement && source.Encloses(r.turns[0].site.node, part.Pos()) && (!ok || r.Pos > removal.Pos) {
			removal, ok = r, true
		}
	}
	return removal, ok
}

// Names returns those that an edit has to do with: in what it brings in, and around each
// change, in the comparison that it is part of or else in the smallest expression that has any.
func (list *List) Names(e Edit) (names []string) {
	for _, c := range e.Changes() {
		around := list.Between(c.Pos, c.End)
		for inner := range source.All[ast.Expr](list.Syntax[list.FileOf(c.Pos)]) {
			if inner.Pos() <= c.Pos && c.End <= inner.End() && holds[*ast.Ident](inner) && !holds[*ast.FuncLit](inner) {
				around = list.Text(inner)
				if test, ok := inner.(*ast.BinaryExpr); ok && source.Compares(test.Op) {
					break
				}
			}
		}
		names = append(names, source.Idents(around+" "+c.Text)...)
	}
	return names
}

// imports gives each file what the switches and the variants need.
func (l *lister) imports() {
	for _, file := range l.Syntax {
		l.write(file.Name.End(), "; import §trial %q", trial.ImportPath)
		l.write(file.FileEnd, "\nvar _ = §trial.Step\n")
		for _, spec := range file.Imports {
			if isSync(spec) {
				name := cmp.Or(spec.Name, ast.NewIdent("sync"))
				l.layout = append(l.layout, piece{spec.Pos(), spec.End(), func() string { return fmt.Sprintf("%s %q", name, trial.ImportPath) }})
			}
		}
		for _, use := range []string{"slices.Clone[[]§int]", "maps.Clone[map[§int]§int]"} {
			if path, _, _ := strings.Cut(use, "."); l.Types.Scope().Lookup(path) == nil && !imports(file, path) {
				l.write(file.Name.End(), "; import %q", path)
				l.write(file.FileEnd, "\nvar _ = %s\n", l.code(use))
			}
		}
	}
}

func imports(file *ast.File, path string) bool {
	return slices.ContainsFunc(file.Imports, func(s *ast.ImportSpec) bool { return source.ImportPath(s) == path && s.Name == nil })
}

func (l *lister) render() []source.File {
	changes := make([]source.Edit, len(l.layout))
	for i, p := range l.layout {
		changes[i] = source.Edit{Pos: p.pos, End: p.end, Text: p.text()}
	}
	return l.Apply(changes)
}

// faultsOf returns the errors of syntax, or else of types. Unlike source.Parse it records nothing else, which is quicker.
func faultsOf(files []source.File, importer types.Importer) (faults scanner.ErrorList) {
	fset := token.NewFileSet()
	var all []*ast.File
	for _, f := range files {
		syntax, err := parser.ParseFile(fset, f.Name, f.Data, parser.SkipObjectResolution)
		if errors.As(err, &faults) {
			return faults
		}
		all = append(all, syntax)
	}
	config := types.Config{Importer: importer, Error: func(err error) {
		fault := err.(types.Error)
		faults.Add(fset.Position(fault.Pos), fault.Msg)
	}}
	config.Check("solution", fset, all, nil) // its error is the first of faults
	return faults
}

// drop gives up the proposals that have errors in them, and reports whether there were any.
func (l *lister) drop(faults scanner.ErrorList) (dropped bool) {
	proposals := map[string]*bool{}
	for _, s := range l.sites {
		proposals[fmt.Sprintf(siteFile, s.number)] = &s.dropped
		for _, v := range s.variants {
			proposals[fmt.Sprintf(variantFile, s.number, v.number)] = &v.dropped
		}
	}
	for _, t := range l.terms {
		proposals[fmt.Sprintf(termFile, t.number)] = &t.dropped
	}
	for _, fault := range faults {
		if flag := proposals[path.Base(fault.Pos.Filename)]; flag != nil {
			*flag, dropped = true, true
		}
	}
	return dropped
}

// switchboard returns the file that declares the switches, with more Go after them.
func (list *List) switchboard(more string, imports ...string) source.File {
	text := list.code("package %s\nimport §trial %q\n%s\ntype §int = §trial.Int\nvar §on [%d]§trial.Switch\nfunc §reset() {\n",
		list.Syntax[0].Name.Name, trial.ImportPath, strings.Join(imports, "\n"), len(list.sites))
	text += strings.Join(list.reset, "\n") + "\n}\n" + more
	return source.File{Name: list.code("§switches.go"), Data: []byte(text)}
}

// Package returns the switched package, which serves a Bench of that name. Its
// candidates run the kata's function, or by their Func one of the others.
// If the kata has a validator, its package must come earlier in the worker.
func (list *List) Package(name string, rules judge.Rules, others ...string) build.Package {
	bench, valid := list.code("§bench"), "nil"
	var imports []string
	if rules.Compare == judge.AnyValid {
		imports, valid = []string{list.code("import §valid %q", solution.ValidPath)}, list.code("§valid.%s", gen.ValidFunc)
	}
	more := fmt.Sprintf("var %s = &%[2]strial.Bench{Variants: %[2]son[:], Reset: %[2]sreset, Funcs: %[2]strial.Funcs{%[3]s}, Valid: %[4]s, Result: %[5]d, Order: %[6]d, Tolerance: %[7]g}\n",
		bench, list.prefix, strings.Join(append([]string{rules.Func}, others...), ", "), valid, slices.Index(rules.Params, rules.Result), rules.Compare.Order(), rules.Tolerance)
	return build.Package{
		Path: "kata.local/" + name, Files: append(slices.Clip(list.files), list.switchboard(more, imports...)),
		NoInlining: true,
		Serve:      map[string]string{name + loadCall: bench + ".Load", name + screenCall: bench + ".Screen", name + surveyCall: bench + ".Survey", name + followCall: bench + ".Follow"},
	}
}
