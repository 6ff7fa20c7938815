package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// An answerFinder knows what a place must have in common with the kata's result to record an answer.
type answerFinder struct {
	*analysis
	result  types.Type   // the underlying type of the entry's result, or nil
	outputs []*types.Var // what the result is made from
	undone  []*types.Var // what the search takes back, as it does a path and never an answer
}

func (a *analysis) findAnswers() {
	if a.Entry == nil {
		return
	}
	af := answerFinder{analysis: a, outputs: a.outcome(), undone: a.takenBack()}
	if results := a.Entry.Sig.Results(); results.Len() > 0 {
		af.result = results.At(0).Type().Underlying()
	}
	var ingredients []*types.Var
	for _, f := range a.within {
		f.Walk(func(n ast.Node, stack []ast.Node) {
			answer, ok := af.answerAt(f, n, stack)
			if !ok || slices.Contains(af.undone, answer.Into) || a.fromBelow(answer.Value) {
				return
			}
			answer.typed = a.typed(answer.Value)
			f.Answers = append(f.Answers, answer)
			if answer.Value != nil && answer.Into != nil {
				from := a.sources(a.mentions(answer.Value), func(fl flow) bool { return a.inSearch(fl.from.Pos()) })
				ingredients = add(ingredients, slices.DeleteFunc(from, func(v *types.Var) bool { return v == answer.Into })...)
			}
		})
	}
	// A path can have the result's type, as the words of a sentence do.
	for _, f := range a.within {
		f.Answers = slices.DeleteFunc(f.Answers, func(x Answer) bool { return x.Kind == Append && slices.Contains(ingredients, x.Into) })
	}
}

// outcome returns the variables that the entry makes its answer from, outside the search.
func (a *analysis) outcome() []*types.Var {
	vars := slices.Collect(a.Entry.Sig.Results().Variables())
	if i := slices.Index(a.rules.Params, a.rules.Result); i >= 0 {
		vars = append(vars, a.Entry.Sig.Params().At(i))
	}
	return a.aliases(a.sources(vars, func(fl flow) bool {
		return !a.inSearch(fl.from.Pos()) || fl.to.Kind() == types.ResultVar && a.p.Holder(fl.from) != nil
	}))
}

func (a *analysis) takenBack() (found []*types.Var) {
	for _, w := range a.writes(a.within) {
		back := false
		switch n := w.node.(type) {
		case *ast.IncDecStmt:
			back = n.Tok == token.DEC
		case *ast.CallExpr:
			back = a.builtin(n) == "delete"
		case *ast.AssignStmt:
			rhs := n.Rhs[min(slices.Index(n.Lhs, w.target), len(n.Rhs)-1)]
			cut, ok := rhs.(*ast.SliceExpr)
			back = n.Tok == token.SUB_ASSIGN || a.constant(rhs) == "false" ||
				ok && a.p.Holder(cut) == a.p.Holder(w.target) && a.constant(cut.High) != "0"
		}
		if v := a.p.Holder(w.target); back && v != nil {
			found = add(found, v)
		}
	}
	return found
}

// fromBelow reports whether e is computed from what a recursive call gave, and so only passes answers up.
func (a *analysis) fromBelow(e ast.Expr) bool {
	if e == nil {
		return false
	}
	recurses := func(e ast.Expr) bool {
		return slices.ContainsFunc(a.within, func(f *Func) bool { return f.RecursesIn(e) })
	}
	found := recurses(e)
	a.sources(a.mentions(e), func(fl flow) bool {
		local := (fl.to.Kind() == types.LocalVar || fl.to.Kind() == types.ResultVar) && a.inSearch(fl.to.Pos())
		found = found || local && recurses(fl.from)
		return local
	})
	return found
}

func (af answerFinder) answerAt(f *Func, n ast.Node, stack []ast.Node) (Answer, bool) {
	if len(stack) == 0 {
		return Answer{}, false
	}
	parent := stack[len(stack)-1]
	switch n := n.(type) {
	case *ast.CallExpr:
		return af.call(f, n)
	case *ast.CompositeLit:
		if is[*ast.ReturnStmt](parent) && af.isRecursive(f) && af.collects(n) && len(n.Elts) == 1 && !af.extends(f) {
			return Answer{Kind: Literal, Node: n, Value: n.Elts[0]}, true
		}
	case *ast.ReturnStmt:
		if af.handsUp(f, n) {
			return Answer{Kind: Keep, Node: n.Results[0], Value: n.Results[0]}, true
		}
		return Answer{Kind: Success, Node: n}, af.succeeds(f, n, stack)
	case *ast.IncDecStmt:
		into := af.p.Holder(n.X)
		return Answer{Kind: Tally, Node: n, Into: into}, af.rules.Goal == judge.Count && inList(parent) && af.isOutput(into) && !is[*ast.IndexExpr](n.X)
	case *ast.AssignStmt:
		for i, lhs := range n.Lhs {
			if inList(parent) && len(n.Lhs) == len(n.Rhs) && af.isOutput(af.p.Holder(lhs)) && n.Tok != token.DEFINE {
				return af.assignment(n, lhs, n.Rhs[i])
			}
		}
	}
	return Answer{}, false
}

// inList reports whether another statement can follow one whose parent this is.
func inList(parent ast.Node) bool {
	return is[*ast.BlockStmt](parent) || is[*ast.CaseClause](parent) || is[*ast.LabeledStmt](parent)
}

func (af answerFinder) isOutput(v *types.Var) bool { return slices.Contains(af.outputs, v) }

// collects reports whether e is a list of the kata's answers, going by its type.
func (af answerFinder) collects(e ast.Expr) bool {
	if af.rules.Goal != judge.All || af.result == nil || !is[*types.Slice](af.underlying(e)) {
		return false
	}
	return types.Identical(af.underlying(e), af.result) || af.isOutput(af.p.Holder(e))
}

// extends reports whether f builds on the lists that its calls return, which then hold only parts of answers.
func (af answerFinder) extends(f *Func) (found bool) {
	f.Walk(func(n ast.Node, _ []ast.Node) {
		loop, ok := n.(*ast.RangeStmt)
		found = found || ok && af.fromBelow(loop.X)
	})
	return found
}

func (af answerFinder) call(f *Func, call *ast.CallExpr) (Answer, bool) {
	if len(call.Args) == 0 || call.Ellipsis.IsValid() {
		return Answer{}, false
	}
	last := call.Args[len(call.Args)-1]
	if af.builtin(call) == "append" {
		into := af.p.Holder(call.Args[0])
		scratch := into == nil || into.Kind() == types.LocalVar && af.inSearch(into.Pos()) && !af.isOutput(into)
		parts := !scratch && af.isRecursive(f) && into.Kind() != types.ParamVar && source.Encloses(f.Node, into.Pos()) && af.extends(f)
		return Answer{Kind: Append, Node: call, Value: last, Into: into}, len(call.Args) > 1 && af.collects(call.Args[0]) && !scratch && !parts
	}
	// A callback of the learner's own is a helper, and records the answer itself.
	fn, ok := af.object(call.Fun).(*types.Var)
	return Answer{Kind: Yield, Node: call, Value: last}, ok && fn.Kind() != types.LocalVar && len(af.holds[fn]) == 0 && af.typed(last) && !af.listsChoices(f)
}

// listsChoices reports whether f is an iterator that the search only loops over.
func (af answerFinder) listsChoices(f *Func) bool {
	for n := range af.ranged {
		if !af.isRecursive(f) && af.inSearch(n.Pos()) && slices.Contains(af.targets(n), f) {
			return true
		}
	}
	return false
}

// handsUp reports whether ret is the first to return the kata's one answer.
func (af answerFinder) handsUp(f *Func, ret *ast.ReturnStmt) bool {
	if af.rules.Goal != judge.First || !af.isRecursive(f) || len(ret.Results) != 1 || af.result == nil || !af.typed(ret.Results[0]) {
		return false
	}
	e := ret.Results[0]
	literal, ok := e.(*ast.CompositeLit)
	return types.Identical(af.underlying(e), af.result) && !(ok && literal.Elts == nil)
}

// unconverted returns x for float64(x), and the like.
func (g *graph) unconverted(e ast.Expr) ast.Expr {
	if call, ok := e.(*ast.CallExpr); ok && g.p.Info.Types[call.Fun].IsType() {
		return g.unconverted(call.Args[0])
	}
	return e
}

func (af answerFinder) assignment(n *ast.AssignStmt, lhs, rhs ast.Expr) (Answer, bool) {
	into, goal := af.p.Holder(lhs), af.rules.Goal
	if index, ok := lhs.(*ast.IndexExpr); ok {
		set, ok := af.underlying(index.X).(*types.Map)
		if ok && !is[*types.Slice](set.Elem().Underlying()) && set.Elem() != types.Typ[types.String] {
			rhs = index.Index
		}
		return Answer{Kind: Insert, Node: n, Value: rhs, Into: into}, ok && (goal == judge.All || goal == judge.Count) && !af.fromBelow(n.Rhs[0])
	}
	switch goal {
	case judge.All:
		return Answer{}, false
	case judge.Count:
		return Answer{Kind: Tally, Node: n, Value: rhs, Into: into}, n.Tok == token.ADD_ASSIGN || slices.Contains(af.mentions(rhs), into)
	}
	// In best = max(best, v) the answer is v.
	if call, ok := af.unconverted(rhs).(*ast.CallExpr); ok && len(call.Args) == 2 && af.builtin(call) != "append" {
		if i := slices.IndexFunc(call.Args, func(arg ast.Expr) bool { return af.p.Holder(af.unconverted(arg)) == into }); i >= 0 {
			rhs = af.unconverted(call.Args[1-i])
		}
	}
	return Answer{Kind: Keep, Node: n, Value: rhs, Into: into}, n.Tok == token.ASSIGN && !slices.Contains(af.mentions(rhs), into)
}

// succeeds reports whether ret can be the first to tell of a success.
func (af answerFinder) succeeds(f *Func, ret *ast.ReturnStmt, stack []ast.Node) bool {
	if !af.isRecursive(f) || len(ret.Results) == 0 || len(ret.Results) != f.Sig.Results().Len() {
		return false
	}
	last := ast.Unparen(ret.Results[len(ret.Results)-1])
	switch t := f.Sig.Results().At(len(ret.Results) - 1).Type().Underlying(); af.rules.Goal {
	case judge.Count:
		if af.constant(last) != "1" {
			return false
		}
	case judge.First, judge.Exists:
		if t != types.Typ[types.Bool] || af.constant(last) != "true" && !is[*ast.BinaryExpr](last) && !is[*ast.CallExpr](last) || af.fromBelow(last) {
			return false
		}
	default:
		return false
	}
	for i, n := range stack {
		switch n := n.(type) {
		case *ast.IfStmt:
			if stack[min(i+1, len(stack)-1)] == n.Body && (af.fromBelow(n.Cond) || f.RecursesIn(n.Init)) {
				return false
			}
		case *ast.CaseClause:
			if slices.ContainsFunc(n.List, af.fromBelow) {
				return false
			}
		}
	}
	told := func(x Answer) bool { return x.Kind != Success && source.Encloses(stack[len(stack)-1], x.Node.Pos()) }
	return !slices.ContainsFunc(f.Answers, told)
}

// typed reports whether e is one value with a type of its own, which it keeps when it passes through a generic function.
func (g *graph) typed(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case nil:
		return false
	case *ast.UnaryExpr:
		return g.typed(e.X)
	case *ast.BinaryExpr:
		if e.Op == token.SHL || e.Op == token.SHR {
			return g.typed(e.X)
		}
		return !source.Compares(e.Op) && (g.typed(e.X) || g.typed(e.Y))
	case *ast.CompositeLit:
		return e.Type != nil
	}
	if call, ok := e.(*ast.CallExpr); ok && (g.builtin(call) == "min" || g.builtin(call) == "max") {
		return slices.ContainsFunc(call.Args, g.typed)
	}
	return g.constant(e) == "" && !is[*types.Tuple](g.underlying(e)) && !is[*types.Signature](g.underlying(e))
}
