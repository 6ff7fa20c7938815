package edit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// statementEdits lists the edits of a statement that stands in a list.
func (l *lister) statementEdits(s *site, stmt ast.Stmt) {
	if l.MaxCost == 0 {
		return
	}
	l.placed = append(l.placed, placed{stmt, l.fn, l.deletion(s, stmt)})
	l.twinForms(s, stmt)
	l.alternativeEdits(s, stmt)
	l.nestingEdit(s, stmt)
	l.originEdit(s, stmt)
	l.given(turnsShare, func() { l.driftEdit(s, stmt) })
	l.given(jumpsAreInner, func() { l.labelEdits(s, stmt) })
	switch stmt := stmt.(type) {
	case *ast.BranchStmt, *ast.ReturnStmt:
		l.exitEdits(s, stmt)
		l.expressionEdits(s)
		if result, ok := stmt.(*ast.ReturnStmt); ok && len(result.Results) == 1 && is(l.typeOf(result.Results[0]), types.IsBoolean) && l.copyable(stmt) {
			l.conditionOpenings(s, result.Results[0], nil, 0)
		}
	case *ast.DeferStmt, *ast.GoStmt:
		if l.forRepairs() {
			l.expressionEdits(s)
		}
	case *ast.ForStmt:
		l.given("The order of this loop's turns matters.", func() { l.reversal(s, stmt) })
	case *ast.RangeStmt:
		l.orderEdit(s, stmt)
		l.itemEdits(s, stmt)
		l.given(rangeIsSettled, func() { l.countingEdit(s, stmt) })
	case *ast.IfStmt:
		l.given(mapsGiveZero, func() { l.lookupEdit(s, stmt) })
		l.given(okMeansPresent, func() { l.storedEdit(s, stmt) })
		if stmt.Init == nil && stmt.Else == nil && l.copyable(stmt) && !leavesAtEnd(stmt.Body) {
			l.loopEdit(s, stmt)
		}
	case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt:
		l.assignmentEdits(s, stmt)
		l.expressionEdits(s)
		l.resultEdits(s, stmt)
		l.statementOpening(s, stmt)
	}
}

func leavesAtEnd(b *ast.BlockStmt) bool { return len(b.List) > 0 && leaves(b.List[len(b.List)-1]) }

// copyable reports whether a second copy of n can stand in its function.
func (l *lister) copyable(n ast.Node) bool {
	return n.End()-n.Pos() <= longestSite && !holds[*ast.LabeledStmt](n) && !holds[*ast.FuncLit](n)
}

// deletion costs more the more it takes away. It returns the variant without stmt, or nil.
func (l *lister) deletion(s *site, stmt ast.Stmt) *variant {
	if assign, ok := stmt.(*ast.AssignStmt); ok && holds[*ast.FuncLit](assign) {
		return nil
	}
	removed := l.variant(s, replace(stmt, ""))
	cost := min(swap+strings.Count(l.Text(stmt), "\n")/2, larger)
	fact := ""
	if l.sorts(stmt) {
		fact = sortsAreInPlace
	}
	l.given(fact, func() {
		l.add(judge.ExtraStatement, cost, stmt.Pos(), func() []source.Edit { return []source.Edit{l.removal(stmt)} }, turn{variant: removed})
	})
	return removed
}

// removal takes the lines of stmt along, where nothing else is on them.
func (l *lister) removal(stmt ast.Node) source.Edit {
	indent, alone := l.indentAt(stmt.Pos())
	change := l.Delete(stmt.Pos(), stmt.End())
	if alone && change.Text == "" {
		change.Pos -= token.Pos(len(indent))
		return change
	}
	return replace(stmt, "")
}

// indentAt returns the space that opens the line of pos, and whether nothing else comes before pos.
func (l *lister) indentAt(pos token.Pos) (indent string, alone bool) {
	file := l.Fset.File(pos)
	before := l.Between(file.LineStart(file.PositionFor(pos, false).Line), pos)
	indent = before[:len(before)-len(strings.TrimLeft(before, " \t"))]
	return indent, indent == before
}

// exits returns the ways to leave from the point that the walk is at.
func (l *lister) exits() (exits []string) {
	if l.fn.loop != nil {
		exits = []string{"continue", "break"}
	}
	var zeros []string
	for v := range l.fn.Results().Variables() {
		zeros = append(zeros, l.zero(v.Type()))
	}
	exits = append(exits, strings.TrimSpace("return "+strings.Join(zeros, ", ")))
	if len(zeros) == 1 && zeros[0] == "false" {
		exits = append(exits, "return true")
	}
	if gathered := l.gathered(); gathered != nil {
		exits = append(exits, "return "+gathered.Name())
	}
	return exits
}

// gathered returns the last parameter of the type of the one list that the function returns, or nil. A search hands its answers on in that.
func (l *lister) gathered() (list *types.Var) {
	results := l.fn.Results()
	if !l.forRepairs() || results.Len() != 1 || !isSlice(results.At(0).Type()) || l.isEntry(l.fn) {
		return nil
	}
	for param := range l.fn.Params().Variables() {
		if types.Identical(param.Type(), results.At(0).Type()) {
			list = param
		}
	}
	return list
}

func (l *lister) zero(t types.Type) string {
	switch {
	case hasParts(t):
		return l.spell(t) + "{}"
	case is(t, types.IsBoolean):
		return "false"
	case is(t, types.IsNumeric):
		return "0"
	case is(t, types.IsString):
		return `""`
	}
	return "nil"
}

func (l *lister) exitEdits(s *site, stmt ast.Stmt) {
	result, _ := stmt.(*ast.ReturnStmt)
	for _, exit := range l.exits() {
		if exit != l.Text(stmt) && (result == nil || !strings.HasPrefix(exit, token.RETURN.String())) {
			l.offer(s, judge.WrongExit, swap, replace(stmt, exit))
		}
	}
	if jump, ok := stmt.(*ast.BranchStmt); ok {
		if l.aimEdits(s, jump); jump.Label != nil && jump.Tok != token.GOTO {
			l.offer(s, judge.WrongExit, swap, replaceToken(jump.TokPos, jump.Tok, token.BREAK+token.CONTINUE-jump.Tok))
		}
	}
	if result != nil && len(result.Results) == 1 && !slices.Contains(l.fn.body.List, stmt) && l.copyable(stmt) && (l.fn.loop != nil || l.forRepairs()) {
		if e := result.Results[0]; is(l.typeOf(e), types.IsBoolean) && l.Info.Types[e].Value == nil {
			l.offer(s, judge.WrongExit, swap, replace(stmt, l.block(stmt.Pos(), "if "+l.Text(e), "return true")))
		} else if l.callsOwn(e) && l.forRepairs() {
			l.foundEdit(s, stmt, e, swap)
		}
	}
	if result != nil && len(result.Results) == 1 && l.copyable(stmt) {
		l.joinEdits(s, result)
		l.skipEdits(s, result)
		l.noAnswerEdits(s, result)
	}
}

// joinEdits offers to let an early return's result count beside the function's last, and not in its place.
func (l *lister) joinEdits(s *site, early *ast.ReturnStmt) {
	last, ok := l.fn.body.List[len(l.fn.body.List)-1].(*ast.ReturnStmt)
	if !ok || last == early || len(last.Results) != 1 || !l.copyable(last) {
		return
	}
	var forms []string
	switch rest := last.Results[0]; {
	case l.Route(rest) != nil && hasLength(l.typeOf(rest)) && l.Route(early.Results[0]) == nil && !l.Info.Types[early.Results[0]].IsNil():
		forms = []string{"%[2]s = append(%[2]s, %[1]s...)"}
	case l.Route(rest) != nil && is(l.typeOf(rest), types.IsBoolean):
		forms = []string{"%[2]s = %[1]s"}
	case !is(l.typeOf(rest), types.IsInteger):
	case l.Route(rest) != nil:
		forms = []string{"%[2]s += %[1]s", "%[2]s = max(%[2]s, %[1]s)", "%[2]s = min(%[2]s, %[1]s)"}
	case holds[*ast.CallExpr](rest) && holds[*ast.CallExpr](early):
		forms = []string{"return %s + %s", "return max(%s, %s)", "return min(%s, %s)"}
	}
	for _, form := range forms {
		l.offer(s, judge.WrongExit, Slip+1, replace(early, fmt.Sprintf(form, l.Text(early.Results[0]), l.Text(last.Results[0]))))
	}
}

// block lays out a statement with a body, for the line of pos.
func (l *lister) block(pos token.Pos, head, body string) string {
	indent, _ := l.indentAt(pos)
	return head + " {\n" + indent + "\t" + body + "\n" + indent + "}"
}

var otherAssignments = map[token.Token][]token.Token{
	token.ASSIGN:     {token.ADD_ASSIGN},
	token.ADD_ASSIGN: {token.SUB_ASSIGN, token.ASSIGN}, token.SUB_ASSIGN: {token.ADD_ASSIGN, token.ASSIGN},
	token.MUL_ASSIGN: {token.ADD_ASSIGN, token.QUO_ASSIGN}, token.QUO_ASSIGN: {token.MUL_ASSIGN, token.REM_ASSIGN},
	token.OR_ASSIGN: {token.XOR_ASSIGN, token.AND_ASSIGN, token.ASSIGN}, token.XOR_ASSIGN: {token.OR_ASSIGN, token.ADD_ASSIGN},
	token.AND_ASSIGN: {token.AND_NOT_ASSIGN, token.OR_ASSIGN}, token.AND_NOT_ASSIGN: {token.AND_ASSIGN, token.OR_ASSIGN},
	token.SHL_ASSIGN: {token.SHR_ASSIGN}, token.SHR_ASSIGN: {token.SHL_ASSIGN},
}

func (l *lister) assignmentEdits(s *site, stmt ast.Stmt) {
	if !l.copyable(stmt) {
		return
	}
	switch stmt := stmt.(type) {
	case *ast.IncDecStmt:
		l.offer(s, s.mends, swap, replaceToken(stmt.TokPos, stmt.Tok, token.INC+token.DEC-stmt.Tok))
	case *ast.AssignStmt:
		l.twinSides(s, stmt)
		for _, op := range otherAssignments[stmt.Tok] {
			if len(stmt.Lhs) == 1 && is(l.typeOf(stmt.Rhs[0]), types.IsNumeric|types.IsString) {
				l.offer(s, s.mends, swap, replaceToken(stmt.TokPos, stmt.Tok, op))
			}
		}
	}
}
