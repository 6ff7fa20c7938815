package diagnose

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/probe"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/value"
)

// exhibitWidth is the most that a note shows of one value or expression.
const exhibitWidth = 48

// An exhibit is what a probe noted at one site of an experiment.
type exhibit struct {
	site          int
	first, second value.Value
}

func exhibits(notes []string) (all []exhibit) {
	for _, note := range notes {
		if items := value.Value(note).Items(); len(items) == 3 {
			all = append(all, exhibit{items[0].Int(), items[1], items[2]})
		}
	}
	return all
}

// probeName returns how edits refer to a function of package probe.
func (q *inquiry) probeName(name string) string { return q.search.Fresh() + "evidence." + name }

// through returns the edits that pass e to a probe, after the leading arguments.
func (q *inquiry) through(e ast.Expr, name string, leading ...int) []source.Edit {
	open := q.probeName(name) + "("
	for _, n := range leading {
		open += fmt.Sprint(n, ", ")
	}
	return []source.Edit{source.Insert(e.Pos(), open), source.Insert(e.End(), ")")}
}

// onEntry returns the edit that runs statements each time the judge calls the kata's function.
func (q *inquiry) onEntry(statements string) source.Edit {
	return source.Insert(q.search.Entry.Body.Lbrace+1, fmt.Sprintf("if %s() { %s }; defer %s();", q.probeName("Begin"), statements, q.probeName("End")))
}

// importingProbes adds an import to each file in which edits call a probe.
func (q *inquiry) importingProbes(edits []source.Edit) []source.Edit {
	qualifier := q.probeName("")
	for i, file := range q.code.Syntax {
		if slices.ContainsFunc(edits, func(e source.Edit) bool { return q.code.FileOf(e.Pos) == i && strings.Contains(e.Text, qualifier) }) {
			edits = append(edits, source.Insert(file.Name.End(), fmt.Sprintf("; import %s %q", strings.TrimSuffix(qualifier, "."), probe.ImportPath)))
		}
	}
	return edits
}

// witness runs the failing case with probes that mend nothing, and returns what they saw.
func (q *inquiry) witness(edits []source.Edit) []exhibit {
	plain := q.packages[0]
	binary, err := q.Tools.Worker(q.ctx, build.Package{Path: plain.Path, Files: q.code.Apply(q.importingProbes(edits)), Serve: plain.Serve})
	if err != nil {
		return nil
	}
	defer binary.Remove()
	worker := judge.NewProcess(q.ctx, binary.Path, judge.DefaultLimit/2)
	defer worker.Close()
	reply, err := worker.Call(judge.SolveFunc, q.rules.Arguments(q.Failure.Case.Args)...)
	if err != nil {
		return nil
	}
	return exhibits(reply.Notes)
}

// eachNode visits all of the solution. The stack holds the nodes around n, outermost first.
func (q *inquiry) eachNode(visit func(n ast.Node, stack []ast.Node)) {
	for _, file := range q.code.Syntax {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			visit(n, stack)
			return true
		})
	}
}

// innermostFunc returns the last function on stack, or nil.
func innermostFunc(stack []ast.Node) ast.Node {
	for _, n := range slices.Backward(stack) {
		switch n.(type) {
		case *ast.FuncDecl, *ast.FuncLit:
			return n
		}
	}
	return nil
}

// builtinCall returns n if it calls the built-in function of that name, and otherwise nil.
func (q *inquiry) builtinCall(n ast.Node, name string) *ast.CallExpr {
	if call, ok := n.(*ast.CallExpr); ok {
		if id, ok := call.Fun.(*ast.Ident); ok && q.code.Info.Uses[id] == types.Universe.Lookup(name) {
			return call
		}
	}
	return nil
}

// holder returns the variable that e is or is a part of, or nil. The part
// is direct if no pointer, slice or map leads to it, so that it is copied with the variable.
func (q *inquiry) holder(e ast.Expr) (v *types.Var, direct bool) {
	var whole ast.Expr
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v, _ = q.code.Info.ObjectOf(e).(*types.Var)
		return v, true
	case *ast.SelectorExpr:
		whole = e.X
	case *ast.IndexExpr:
		whole = e.X
	case *ast.SliceExpr:
		whole = e.X
	case *ast.StarExpr:
		whole = e.X
	default:
		return nil, false
	}
	if v, direct = q.holder(whole); v == nil {
		return nil, false
	}
	switch q.code.Info.TypeOf(whole).Underlying().(type) {
	case *types.Struct, *types.Array:
		return v, direct
	}
	return v, false
}

// outlives reports whether what fn assigns to target can be seen once fn has returned.
func (q *inquiry) outlives(target ast.Expr, fn ast.Node) bool {
	v, direct := q.holder(target)
	return v != nil && v.Name() != "_" && (!direct || !source.Encloses(fn, v.Pos()))
}

// usesOf returns where n refers to v.
func (q *inquiry) usesOf(v types.Object, n ast.Node) (uses []*ast.Ident) {
	for n := range ast.Preorder(n) {
		if id, ok := n.(*ast.Ident); ok && q.code.Info.Uses[id] == v {
			uses = append(uses, id)
		}
	}
	return uses
}

// hasResultType reports whether t is, but for its name, what the kata's function returns.
func (q *inquiry) hasResultType(t types.Type) bool {
	results := q.search.Entry.Sig.Results()
	return t != nil && results.Len() == 1 && types.Identical(t.Underlying(), results.At(0).Type().Underlying())
}

// spelled returns e on one short line.
func spelled(e ast.Expr) string { return value.Cut(types.ExprString(e), exhibitWidth) }

// wrongResult reports whether the failing call returned, and was wrong with no help from an earlier call.
func (q *inquiry) wrongResult() bool {
	return q.search.Entry != nil && q.Failure.Got != ""
}
