package edit

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// Stops returns the ways to have a search with no result tell that it has succeeded, and go no further: one for each of its ways out.
// Each takes a build, so they are for a search that is known to undo its answer.
func (list *List) Stops() (edits []Edit) {
	for _, fn := range list.functions {
		if fn.Results().Len() > 0 || list.isEntry(fn) {
			continue
		}
		exits, calls := list.flowOf(fn)
		if calls == nil {
			continue
		}
		common := slices.Concat(list.returningTruth(fn), calls)
		for success := range exits {
			changes := slices.Clip(common)
			for i, g := range exits {
				changes = append(changes, list.telling(g, i == success))
			}
			e := unswitched(judge.WrongExit, larger, changes...)
			e.Pos = calls[len(calls)-1].Pos
			edits = append(edits, e)
		}
	}
	return edits
}

// flowOf returns the gaps from which fn returns by itself, and the changes that pass on the success of its calls.
func (l *lister) flowOf(fn *function) (exits []gap, calls []source.Edit) {
	recurses := func(stmt ast.Stmt) bool {
		call, ok := stmt.(*ast.ExprStmt)
		return ok && l.recursesIn(fn, call)
	}
	for _, g := range l.gaps {
		_, returns := g.next.(*ast.ReturnStmt)
		switch {
		case g.fn != fn:
		case recurses(g.prev) && returns:
			calls = append(calls, source.Edit{Pos: g.prev.Pos(), End: g.next.End(), Text: "return " + l.Text(g.prev)})
		case recurses(g.prev) && g.pos == fn.body.Rbrace:
			calls = append(calls, source.Insert(g.prev.Pos(), "return "))
		case recurses(g.prev):
			calls = append(calls, replace(g.prev, l.block(g.prev.Pos(), "if "+l.Text(g.prev), "return true")))
		case returns || g.pos == fn.body.Rbrace:
			exits = append(exits, g)
		}
	}
	return exits, calls
}

// telling has the way out at g say whether the search has succeeded.
func (l *lister) telling(g gap, succeeded bool) source.Edit {
	exit := "return " + strconv.FormatBool(succeeded)
	if g.next == nil {
		return l.insertion(g, exit)
	}
	return replace(g.next, exit)
}

// returningTruth gives a result to fn, and to the variable or field that holds it.
func (l *lister) returningTruth(fn *function) (changes []source.Edit) {
	if decl, ok := fn.node.(*ast.FuncDecl); ok {
		return []source.Edit{source.Insert(decl.Type.End(), " bool")}
	}
	for _, head := range source.Every[*ast.FuncType](l.Package) {
		if t := l.Info.TypeOf(head); t != nil && types.Identical(t, fn.Signature) {
			changes = append(changes, source.Insert(head.End(), " bool"))
		}
	}
	return changes
}
