package gen

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// NarrowStrategy names the strategy that computes in 32 bits. In a Model that has it, the
// variable that WrappedVar names collects the numbers that it has wrapped around.
const (
	NarrowStrategy = "32-bits"
	WrappedVar     = "kataWrapped"
)

// narrowStrategies compute in 32 bits. What helpers compute wraps when it is passed down.
func narrowStrategies(s *spec.Spec) []Mutant {
	return []Mutant{strategy(NarrowStrategy, "sums and products wrap around at 32 bits", "", func(sl *slots) {
		for _, statements := range []*string{&sl.State, &sl.Take, &sl.PutBack, &sl.Before, &sl.Let, &sl.Choose, &sl.Undo, &sl.Ends[0].Record} {
			*statements = narrowed(*statements)
		}
		for i, end := range sl.Ends {
			sl.Ends[i].If = narrowedExpression(end.If)
		}
		for i, r := range sl.Guards {
			sl.Guards[i].If = narrowedExpression(r.If)
		}
		for i, r := range sl.Rules {
			sl.Rules[i].If = narrowedExpression(r.If)
		}
		if count, ok := strings.CutPrefix(sl.Return, "return "); ok && s.Goal == judge.Count && s.Signature.Result.Go == "int" {
			sl.Return = "return int(int32(" + count + "))"
		}
		args, types := splitArguments(sl.Next), parameterTypes(sl.Params)
		if len(args) != len(types) {
			return
		}
		for i, arg := range args {
			if isInteger(types[i]) {
				args[i] = "kataWrap[" + types[i] + "](" + narrowedExpression(arg) + ")"
			}
		}
		sl.Next = strings.Join(args, ", ")
	})}
}

func narrowedExpression(expression string) string {
	return strings.TrimPrefix(narrowed("_ = "+expression), "_ = ")
}

// narrowed wraps each sum, difference and product: a + b becomes kataWrap(a + b),
// and a += b becomes a = kataWrap(a + (b)).
func narrowed(statements string) string {
	const open, shut = "package p\nfunc _() {\n", "\n}"
	pkg, err := source.Parse([]source.File{{Data: []byte(open + statements + shut)}}, nil)
	if err != nil {
		return statements
	}
	var edits []source.Edit
	ast.Inspect(pkg.Syntax[0], func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ArrayType:
			return false // its length must stay a constant
		case *ast.BinaryExpr:
			// A constant would lose its freedom of type.
			if slices.Contains([]token.Token{token.ADD, token.SUB, token.MUL}, n.Op) && len(source.Idents(pkg.Text(n))) > 0 {
				edits = append(edits, source.Insert(n.Pos(), "kataWrap("), source.Insert(n.End(), ")"))
			}
		case *ast.AssignStmt:
			if slices.Contains([]token.Token{token.ADD_ASSIGN, token.SUB_ASSIGN, token.MUL_ASSIGN}, n.Tok) {
				operator := strings.TrimSuffix(n.Tok.String(), "=")
				edits = append(edits, source.Edit{Pos: n.TokPos, End: n.Rhs[0].Pos(), Text: "= kataWrap(" + pkg.Text(n.Lhs[0]) + operator + "("}, source.Insert(n.End(), "))"))
			}
		}
		return true
	})
	text := string(pkg.Apply(edits)[0].Data)
	return text[len(open) : len(text)-len(shut)]
}
