package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// mirroredWalks offers, after a loop that walks a grid with two counters, the same loop with one of them going the other way.
func (l *lister) mirroredWalks(g gap) {
	loop, ok := g.prev.(*ast.ForStmt)
	if !ok || loop.Cond == nil || !l.copyable(loop) || l.callsOwn(loop) {
		return
	}
	start, _ := loop.Init.(*ast.AssignStmt)
	step, _ := loop.Post.(*ast.AssignStmt)
	if start == nil || step == nil || len(start.Rhs) != 2 || len(step.Rhs) != 2 {
		return
	}
	for i, counter := range step.Lhs {
		turned := []source.Edit{replace(start.Rhs[i], oppositeSigns.Replace(l.Text(start.Rhs[i]))), replace(step.Rhs[i], oppositeSigns.Replace(l.Text(step.Rhs[i])))}
		for _, bound := range l.otherEnds(g, loop, l.Text(counter)) {
			added, plain := l.copyInto(g, loop, append(slices.Clip(turned), bound)...)
			l.add(judge.MissingStatement, Slip+1, g.at(), func() []source.Edit { return []source.Edit{plain()} }, added)
		}
	}
}

// otherEnds returns the changes that have a loop stop a counter at the other edge of a table that its body reads.
func (l *lister) otherEnds(g gap, loop *ast.ForStmt, counter string) (changes []source.Edit) {
	for test := range source.All[*ast.BinaryExpr](loop.Cond) {
		switch {
		case l.Text(test.X) != counter:
		case test.Op == token.LSS || test.Op == token.LEQ:
			changes = append(changes, replace(test, counter+" >= 0"))
		case test.Op == token.GTR || test.Op == token.GEQ:
			for _, size := range g.scope.like(types.Typ[types.Int], 0) {
				if size.length && strings.Contains(l.Text(loop.Body), strings.TrimSuffix(strings.TrimPrefix(size.text, "len("), ")")+"[") {
					changes = append(changes, replace(test, counter+" < "+size.text))
				}
			}
		}
	}
	return changes
}
