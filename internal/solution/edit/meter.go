package edit

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/kata/kata/internal/toolchain/source"
)

// metering returns the change that charges a step at pos.
func (l *lister) metering(pos token.Pos) source.Edit {
	return source.Insert(pos, l.code("§trial.Step();"))
}

// meterScans charges for each slice that stmt, outside its blocks, hands whole to a library.
func (l *lister) meterScans(stmt ast.Stmt) {
	ast.Inspect(stmt, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok && l.mayScan(call) {
			for _, arg := range call.Args {
				id, _ := arg.(*ast.Ident)
				if v := l.Info.Uses[id]; v != nil && isSlice(v.Type()) && !source.Encloses(stmt, v.Pos()) {
					l.write(stmt.Pos(), "§trial.Scan(%s);", v.Name())
				}
			}
		}
		_, isBlock := n.(*ast.BlockStmt)
		return !isBlock
	})
}

func (l *lister) mayScan(call *ast.CallExpr) bool {
	switch callee := l.Callee(call).(type) {
	case *types.Builtin:
		return callee.Name() == "copy" || callee.Name() == "clear"
	case *types.Func:
		return callee.Pkg() != l.Types
	}
	return false
}
