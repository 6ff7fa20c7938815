package edit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits of a search that sets out only from the corner of a grid.

// originEdit offers to start it from each square, and to take the best of what it returns.
func (l *lister) originEdit(s *site, stmt ast.Stmt) {
	if !l.forRepairs() || !l.isEntry(l.fn) || !slices.Contains(l.fn.body.List, stmt) || !l.copyable(stmt) {
		return
	}
	grid := slices.IndexFunc(s.scope.vars, func(v *types.Var) bool {
		return v.Kind() == types.ParamVar && strings.HasPrefix(l.spell(v.Type()), "[][]")
	})
	moved := l.fromOrigin(stmt)
	if grid < 0 || moved == nil {
		return
	}
	first, each, last := "", l.copyOf(stmt, moved...), ""
	if exit, ok := stmt.(*ast.ReturnStmt); ok {
		result := l.copyOf(exit.Results[0], moved...)
		first, each, last = "most := 0\n", "most = max(most, "+result+")", "\nreturn most"
		if is(l.typeOf(exit.Results[0]), types.IsBoolean) {
			first, each, last = "", "if "+result+" {\n\t\t\treturn true\n\t\t}", "\nreturn false"
		}
	}
	loops := fmt.Sprintf("for row := range %s {\n\tfor col := range %[1]s[row] {\n\t\t%s\n\t}\n}", s.scope.vars[grid].Name(), each)
	indent, _ := l.indentAt(stmt.Pos())
	l.offer(s, judge.MissingBranch, larger, replace(stmt, strings.ReplaceAll(first+loops+last, "\n", "\n"+indent)))
}

// fromOrigin puts row and col for the first two zeros that stmt passes side by side to a function of the solution's own.
func (l *lister) fromOrigin(stmt ast.Stmt) []source.Edit {
	if exit, ok := stmt.(*ast.ReturnStmt); ok && len(exit.Results) > 1 {
		return nil
	}
	for call := range source.All[*ast.CallExpr](stmt) {
		for i := 1; i < len(call.Args) && l.isOwnCall(call); i++ {
			if row, col := call.Args[i-1], call.Args[i]; l.Text(row) == "0" && l.Text(col) == "0" {
				return []source.Edit{replace(row, "row"), replace(col, "col")}
			}
		}
	}
	return nil
}
