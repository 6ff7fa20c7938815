package edit

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

var undoneBy = map[token.Token]token.Token{
	token.ADD_ASSIGN: token.SUB_ASSIGN, token.SUB_ASSIGN: token.ADD_ASSIGN, token.MUL_ASSIGN: token.QUO_ASSIGN, token.QUO_ASSIGN: token.MUL_ASSIGN,
	token.OR_ASSIGN: token.AND_NOT_ASSIGN, token.AND_NOT_ASSIGN: token.OR_ASSIGN, token.XOR_ASSIGN: token.XOR_ASSIGN,
}

// inverses returns the statements that may take back what stmt does.
func (l *lister) inverses(stmt ast.Stmt, sc *scope) (all []string) {
	switch stmt := stmt.(type) {
	case *ast.ExprStmt:
		if entry := l.deletedBy(stmt); entry != nil {
			return l.entries(entry, sc)
		} else if call, ok := stmt.X.(*ast.CallExpr); ok {
			return l.counterparts(call)
		}
	case *ast.IncDecStmt:
		return []string{l.Text(stmt.X) + (token.INC + token.DEC - stmt.Tok).String()}
	case *ast.AssignStmt:
		targets := l.Between(stmt.Pos(), stmt.Lhs[len(stmt.Lhs)-1].End())
		if op, ok := undoneBy[stmt.Tok]; ok && !is(l.typeOf(stmt.Lhs[0]), types.IsString) {
			return []string{targets + " " + op.String() + " " + l.Text(stmt.Rhs[0])}
		}
		if l.isExchange(stmt) {
			return []string{l.Text(stmt)}
		}
		if call, ok := stmt.Rhs[0].(*ast.CallExpr); ok && !l.isOwnCall(call) && l.Text(call.Fun) != oppositeNames.Replace(l.Text(call.Fun)) {
			return []string{l.copyOf(stmt, replace(call.Fun, oppositeNames.Replace(l.Text(call.Fun))))}
		}
		if len(stmt.Lhs) == 1 {
			return l.restorations(stmt.Lhs[0], stmt.Rhs[0], sc)
		}
		var values []string
		for i, target := range stmt.Lhs[:min(len(stmt.Lhs), len(stmt.Rhs))] {
			values, all = append(values, l.opposite(target, stmt.Rhs[i])), append(all, l.restorations(target, stmt.Rhs[i], sc)...)
		}
		return append(all, targets+" = "+strings.Join(values, ", "))
	}
	return nil
}

// A change is what a statement does to one target.
type change struct {
	target   ast.Expr
	inverses []string
}

// changesBy takes a parallel assignment apart, as each of its targets may lack its undo. An exchange is one change.
func (l *lister) changesBy(stmt ast.Stmt, sc *scope) (changes []change) {
	targets := directTargets(stmt)
	if targets == nil {
		return nil
	}
	assign, ok := stmt.(*ast.AssignStmt)
	if !ok || len(assign.Rhs) == 1 || l.isExchange(assign) {
		return []change{{targets[0], l.inverses(stmt, sc)}}
	}
	for i, target := range targets {
		changes = append(changes, change{target, l.restorations(target, assign.Rhs[i], sc)})
	}
	return changes
}

// surest picks one inverse. A delete, unlike a zero, also serves a test of whether the key is there.
func (c change) surest() string {
	i := slices.IndexFunc(c.inverses, func(inverse string) bool { return strings.HasPrefix(inverse, "delete(") })
	if i < 0 || strings.HasSuffix(c.inverses[0], "= true") {
		return c.inverses[0]
	}
	return c.inverses[i]
}

// entries returns the statements that may put a deleted entry back.
func (l *lister) entries(entry *ast.IndexExpr, sc *scope) (all []string) {
	if table, ok := source.Core(l.typeOf(entry.X)).(*types.Map); ok {
		for _, value := range l.storable(table.Elem(), sc) {
			all = append(all, fmt.Sprintf("%s[%s] = %s", l.Text(entry.X), l.Text(entry.Index), value))
		}
	}
	return all
}

// storable returns the likeliest values for a store that is missing: a plain mark, and the latest variables.
func (l *lister) storable(t types.Type, sc *scope) []string {
	const latest = 3
	values := []string{cmp.Or(l.seed(t), l.zero(t))}
	for _, term := range lastOf(sc.like(t, 0), latest) {
		values = append(values, term.text)
	}
	return values
}

func (l *lister) isExchange(stmt *ast.AssignStmt) bool {
	return len(stmt.Lhs) == 2 && len(stmt.Rhs) == 2 && l.Text(stmt.Lhs[0]) == l.Text(stmt.Rhs[1])
}

// restorations returns the statements that may put target back after it was set to value.
func (l *lister) restorations(target, value ast.Expr, sc *scope) (all []string) {
	name, t := l.Text(target), l.typeOf(target)
	if t == nil {
		return nil
	}
	if e, ok := value.(*ast.BinaryExpr); ok && l.Text(e.X) == name && (e.Op == token.ADD || e.Op == token.SUB) && is(t, types.IsNumeric) {
		return []string{name + " = " + l.copyOf(e, replaceToken(e.OpPos, e.Op, token.ADD+token.SUB-e.Op))}
	}
	if cut, ok := value.(*ast.SliceExpr); ok && l.Text(cut.X) == name {
		if list, ok := t.Underlying().(*types.Slice); ok {
			items := slices.DeleteFunc(sc.like(list.Elem(), 2), func(t *term) bool { return t.length || t.prec < token.HighestPrec })
			for _, item := range lastOf(items, 6) {
				all = append(all, fmt.Sprintf("%s = append(%[1]s, %s)", name, item.text))
			}
		}
		return all
	}
	lookup, isEntry := target.(*ast.IndexExpr)
	if hasLength(t) && strings.Contains(l.Text(value), name) || is(t, types.IsString) && !(isEntry && isMap(l.typeOf(lookup.X))) {
		return []string{fmt.Sprintf("%s = %[1]s[:len(%[1]s)-1]", name)}
	}
	all = []string{name + " = " + l.opposite(target, value)}
	if isEntry && isMap(l.typeOf(lookup.X)) {
		all = append(all, fmt.Sprintf("delete(%s, %s)", l.Text(lookup.X), l.Text(lookup.Index)))
	}
	if isEntry && !is(t, types.IsBoolean) {
		for _, saved := range lastOf(sc.like(t, 0), 2) {
			all = append(all, name+" = "+saved.text)
		}
		for _, match := range l.matches { // what it, or any square, was seen to be
			alike := l.Text(match.X) == name || isLetter(t) && isLetter(l.typeOf(match.X)) && isLiteral(match.Y)
			if alike && l.Text(match.Y) != l.Text(value) && l.isPlain(match.Y) {
				all = append(all, name+" = "+l.Text(match.Y))
			}
		}
		for _, mark := range l.blanks(t) {
			all = append(all, name+" = "+mark)
		}
	}
	return all
}

func (l *lister) opposite(target, value ast.Expr) string {
	if l.Text(value) == "false" {
		return "true"
	}
	if t := l.typeOf(target); t != nil {
		return l.zero(t)
	}
	return "0"
}

// counterparts returns the calls that may take back what a call does: the same with
// false for true, or one of another function with as many of its arguments as that takes.
func (l *lister) counterparts(call *ast.CallExpr) (all []string) {
	if !l.isOwnCall(call) {
		return l.libraryUndos(call)
	}
	var args []string
	for _, arg := range call.Args {
		if args = append(args, l.Text(arg)); l.Text(arg) == "true" {
			all = append(all, l.copyOf(call, replace(arg, "false")))
		}
	}
	callee, ok := l.Callee(call).(*types.Func)
	if !ok {
		return all
	}
	tests := is(l.typeOf(call), types.IsBoolean) // whether it could choose, so its counterpart has nothing to tell
	if !tests && callee.Signature().Results().Len() > 0 {
		return all
	}
	for n := range len(args) + 1 {
		fits := func(f *types.Func) bool {
			return f.Signature().Params().Len() == n && (!tests || f.Signature().Results().Len() == 0)
		}
		for _, name := range l.namesakes(callee, fits) {
			all = append(all, strings.TrimSuffix(l.Text(call.Fun), callee.Name())+name+"("+strings.Join(args[:n], ", ")+")")
		}
	}
	return all
}

// pops take the last item off what the library's methods add to.
var pops = map[string]string{
	"(*container/list.List).PushBack": "%s.Remove(%[1]s.Back())",
	"(*bytes.Buffer).WriteByte":       "%s.Truncate(%[1]s.Len() - 1)",
}

func (l *lister) libraryUndos(call *ast.CallExpr) []string {
	method, isMethod := call.Fun.(*ast.SelectorExpr)
	if f, ok := l.Callee(call).(*types.Func); ok && isMethod && pops[f.FullName()] != "" {
		return []string{fmt.Sprintf(pops[f.FullName()], l.Text(method.X))}
	}
	return nil
}
