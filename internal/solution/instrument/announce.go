package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge/probe"
)

// readable reports whether e has no effects, and its names mean at pos what they mean where it stands.
func (l *locator) readable(e ast.Expr, pos token.Pos) bool {
	all := func(parts ...ast.Expr) bool {
		return !slices.ContainsFunc(parts, func(part ast.Expr) bool { return part != nil && !l.readable(part, pos) })
	}
	switch e := e.(type) {
	case *ast.BasicLit:
		return !strings.Contains(e.Value, "\n")
	case *ast.Ident:
		meant := l.p.Info.ObjectOf(e)
		return meant != nil && !is[*types.Nil](meant) && l.p.Visible(meant, pos)
	case *ast.ParenExpr:
		return all(e.X)
	case *ast.SelectorExpr:
		return all(e.X)
	case *ast.BinaryExpr:
		return all(e.X, e.Y)
	case *ast.StarExpr:
		return all(e.X)
	case *ast.IndexExpr:
		return all(e.X, e.Index)
	case *ast.SliceExpr:
		return all(e.X, e.Low, e.High, e.Max)
	case *ast.CallExpr:
		return (l.p.Info.Types[e.Fun].IsType() || l.builtin(e) == "len") && all(e.Fun) && all(e.Args...)
	}
	return false
}

// trying returns the probe that reports p at pos, or "" if p cannot be read there.
func (e *editor) trying(p place, pos token.Pos) string {
	var parts []string
	for _, part := range p.at {
		if !e.places.readable(part, pos) {
			return ""
		}
		parts = append(parts, types.ExprString(part))
	}
	if parts == nil {
		return ""
	}
	if last := len(parts) - 1; p.mask {
		parts[last] = e.Code("§probe.LowestBit(%s)", parts[last])
	}
	var puts []string
	if p.puts != nil && e.places.readable(p.puts, pos) {
		puts = append(puts, types.ExprString(p.puts))
	}
	at := e.scope(parts)
	for _, cond := range p.unless {
		if e.places.readable(cond, pos) {
			at = e.Code("func() §probe.Vars { if %s { return nil }; return %s() }", types.ExprString(cond), at)
		}
	}
	return e.Code("§probe.Trying(%s, %s)", at, e.scope(puts))
}

// announce puts the probe for p before the statement at pos.
func (e *editor) announce(p place, pos token.Pos) {
	if trying := e.trying(p, pos); trying != "" {
		e.Insert(pos, "_ = §probe.Recording() && %s;", trying)
	}
}

// introduce shows the probes the input, and announces the choice before each recursive call.
func (e *editor) introduce() {
	if e.places.entries == nil || e.Entry == nil {
		return
	}
	var letters string
	for _, file := range e.Package.Files {
		letters += probe.BeyondASCII(string(file.Data))
	}
	args := []string{strconv.Quote(letters)}
	for v := range e.Entry.Sig.Params().Variables() {
		if v.Name() != "" && v.Name() != "_" {
			args = append(args, v.Name())
		}
	}
	e.Insert(e.Entry.Body.Lbrace+1, "if §probe.Unacquainted() { §probe.Given(%s) };", strings.Join(args, ", "))
	for stmt, p := range e.places.calls {
		e.announce(p, stmt.Pos())
	}
}

// announceBetween announces the second choice of count(a) + count(b). Its wrapping must be the innermost,
// so it closes at once, and returns what opens it when all other edits are made.
func (e *editor) announceBetween() (open func()) {
	var wrapped []ast.Node
	for before, p := range e.places.later {
		if trying := e.trying(p, before.Pos()); trying != "" {
			e.Insert(before.End(), ", §probe.Recording() && %s)", trying)
			wrapped = append(wrapped, before)
		}
	}
	return func() {
		for _, call := range wrapped {
			e.Insert(call.Pos(), " §probe.Then(")
		}
	}
}
