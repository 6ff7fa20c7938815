package diagnose

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// maxLeaks is how many leaks get a repair.
const maxLeaks = 3

// A deposit is a place where an answer is added to something of the result's type.
type deposit struct {
	node    ast.Node
	fn      ast.Node                 // the function that it is in
	target  ast.Expr                 // what is assigned to; nil if the value is returned or passed on
	collect func(*instrument.Script) // hands the answer to probe.Collect as well
}

// lostRepairs returns the answers straight from where they are recorded. That passes
// whenever the search is right, so it is tried only where the code has a leak to blame.
func lostRepairs(q *inquiry) (repairs []guess) {
	if !q.wrongResult() || q.search.Entry.Sig.Results().Len() != 1 || q.hasEnough() {
		return nil
	}
	leaks := q.leaks(q.deposits())
	for _, l := range leaks[:min(len(leaks), maxLeaks)] {
		repairs = append(repairs, q.lostRepair(l, false))
		if q.answersShareMemory() {
			repairs = append(repairs, q.lostRepair(l, true))
		}
	}
	return repairs
}

// hasEnough reports whether the failing call listed or counted as many answers as there are.
func (q *inquiry) hasEnough() bool {
	got, due := q.Failure.Got, q.Failure.Case
	if q.rules.Goal == judge.Count {
		return got.Int() >= due.Want.Int()
	}
	return q.rules.Goal == judge.All && len(got.Items()) >= max(due.Count, len(due.Want.Items()))
}

func (q *inquiry) answersShareMemory() bool {
	t := q.search.Entry.Sig.Results().At(0).Type()
	if q.rules.Goal == judge.All {
		t = elementOf(t)
	}
	return sharesMemory(t)
}

// lostRepair with copying also mends answers that are recorded without a copy. It comes second, so that the copies are known to be needed.
func (q *inquiry) lostRepair(l leak, copying bool) guess {
	entry := q.search.Entry
	s := instrument.NewScript(q.code)
	s.Insert(entry.Body.Lbrace+1, "return §probe.Deliver(%q, %t, func() %s {", q.rules.Goal, copying, q.code.Text(entry.Type.Results))
	for _, d := range l.deposits {
		d.collect(s)
	}
	s.Insert(entry.Body.Rbrace, "})")
	return guess{script: s, leastNotes: 1, finding: func(seen []probe.Note) Finding {
		found := seen[0].After.Brief(exhibitWidth)
		if q.rules.Goal == judge.All {
			found = prose.Plural(seen[0].Count, "answer") + ", " + found
		}
		f := Finding{Cause: judge.LostResults, At: q.place(l.at), Variable: l.variable, Remark: l.remark, Notes: []string{
			fmt.Sprintf("The search found %s, but %s returned %s.", found, q.rules.Func, q.Failure.Got.Brief(exhibitWidth)),
			l.reason,
		}}
		handed := fmt.Sprintf("what line %d records", q.place(l.deposits[0].node.Pos()).Line)
		if copying {
			f.Notes = append(f.Notes, fmt.Sprintf("There is a second mistake: %s is written over later, so it must record a copy.", handed))
			handed = "a copy of " + handed
		}
		f.tried = fmt.Sprintf("Once the caller gets %s", handed)
		return f
	}}
}

func (q *inquiry) deposits() (all []deposit) {
	q.code.Walk(func(n ast.Node, stack []ast.Node) {
		var d deposit
		if q.rules.Goal == judge.All {
			d = q.listDeposit(n, stack)
		} else {
			d = q.singleDeposit(n, stack)
		}
		if d.node, d.fn = n, innermostFunc(stack); d.collect != nil && d.fn != nil {
			all = append(all, d)
		}
	})
	return all
}

// listDeposit recognises append(list, answer) and List{answer}.
func (q *inquiry) listDeposit(n ast.Node, stack []ast.Node) (d deposit) {
	added := 0
	if call := q.code.BuiltinCall(n, "append"); call != nil && !call.Ellipsis.IsValid() {
		added = len(call.Args) - 1
	} else if literal, ok := n.(*ast.CompositeLit); ok && literal.Type != nil {
		added = len(literal.Elts)
	}
	if added == 0 || !q.hasResultType(q.code.Info.TypeOf(n.(ast.Expr))) {
		return d
	}
	d.collect = func(s *instrument.Script) { s.Wrap(n, "§probe.CollectLast(%d, ", added) }
	switch parent := stack[len(stack)-1].(type) {
	case *ast.AssignStmt:
		d.target = parent.Lhs[slices.Index(parent.Rhs, n.(ast.Expr))]
	case *ast.ValueSpec:
		d.target = parent.Names[slices.Index(parent.Values, n.(ast.Expr))]
	}
	return d
}

// singleDeposit recognises count++, count += n, return 1 in a count, found = true and best = v.
func (q *inquiry) singleDeposit(n ast.Node, stack []ast.Node) (d deposit) {
	counting := q.rules.Goal == judge.Count
	switch n := n.(type) {
	case *ast.IncDecStmt:
		if _, isPost := stack[len(stack)-1].(*ast.ForStmt); counting && n.Tok == token.INC && !isPost {
			d = deposit{target: n.X, collect: func(s *instrument.Script) { s.Insert(n.End(), "; §probe.Collect(1)") }}
		}
	case *ast.AssignStmt:
		if answer := q.assignedAnswer(n); answer != nil {
			d = deposit{target: n.Lhs[0], collect: collecting(answer)}
		}
	case *ast.ReturnStmt:
		if counting && len(n.Results) == 1 {
			if v := q.code.Info.Types[n.Results[0]].Value; v != nil && v.Kind() == constant.Int && constant.Sign(v) > 0 {
				return deposit{collect: collecting(n.Results[0])}
			}
		}
	}
	if d.target == nil || !q.hasResultType(q.code.Info.TypeOf(d.target)) || counting && q.steers(d.target) {
		return deposit{}
	}
	return d
}

// steers reports whether a condition reads target. It is then a part of the search's state, though it may go up once for each answer.
func (q *inquiry) steers(target ast.Expr) bool {
	v, _ := q.root(target)
	return slices.ContainsFunc(source.Every[*ast.IfStmt](q.code), func(test *ast.IfStmt) bool {
		return source.Any(test.Cond, func(e ast.Expr) bool { return spelled(e) == spelled(target) && q.usesOf(v, e) != nil })
	})
}

func collecting(answer ast.Expr) func(*instrument.Script) {
	return func(s *instrument.Script) { s.Wrap(answer, "§probe.Collect(") }
}

// assignedAnswer returns what set adds to a count, or keeps as the answer of another goal. It is nil if set does neither.
func (q *inquiry) assignedAnswer(set *ast.AssignStmt) ast.Expr {
	e := set.Rhs[0]
	switch {
	case len(set.Lhs) != 1:
		return nil
	case q.rules.Goal != judge.Count:
		if set.Tok == token.ASSIGN || set.Tok == token.DEFINE {
			return e
		}
	case set.Tok == token.ADD_ASSIGN:
		return e
	default:
		if sum, ok := e.(*ast.BinaryExpr); ok && sum.Op == token.ADD && types.ExprString(sum.X) == types.ExprString(set.Lhs[0]) {
			return sum.Y
		}
	}
	return nil
}
