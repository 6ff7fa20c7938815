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

// This file lists the statements that a loose end calls for: a function that nothing calls,
// a result that nothing adds to, a variable that nothing sets, or an empty block.

// looseEnds offers those statements in each gap where they fit.
func (l *lister) looseEnds() {
	const mostCalls = 32
	i := slices.IndexFunc(l.functions, l.isEntry)
	if i < 0 {
		return
	}
	entry := l.functions[i]
	searches, tests, helpers := l.uncalled()
	answers, tally := l.unfilled(entry), l.uncounted(entry)
	for _, g := range l.gaps {
		if g.fn == entry && (g.next == nil || leaves(g.next)) {
			l.eachCall(searches, g.scope, mostCalls, func(call string) { l.insert(g, judge.MissingStatement, nudge, call) })
		}
		if g.loop != nil && g.prev == nil && l.callsOwn(g.loop) {
			l.eachCall(tests, g.scope, mostCalls, func(call string) {
				l.insert(g, judge.MissingGuard, swap, "if !"+call+" {\n\tcontinue\n}")
				l.insert(g, judge.MissingGuard, swap, "if "+call+" {\n\tcontinue\n}")
			})
		}
		l.eachCall(helpers, g.scope, 2, func(call string) { l.insert(g, judge.MissingStatement, other, call) })
		if g.prev == nil && g.next == nil {
			l.emptyBlockEdits(g)
		}
		for _, t := range g.scope.terms {
			if answers != nil && types.Identical(t.typ, answers) && t.rank == 0 {
				l.recordings(g, t)
			} else if tally != nil && t.variable == tally {
				l.countings(g, t)
			} else if fact := l.Unset.Fact(t.variable); fact != "" {
				l.given(fact, func() { l.settings(g, t) })
			}
		}
	}
}

// emptyBlockEdits offers, for a block with nothing in it, to leave or to count.
func (l *lister) emptyBlockEdits(g gap) {
	for _, exit := range g.exits {
		l.insert(g, judge.WrongExit, swap, exit)
	}
	if results := g.fn.Results(); results.Len() == 1 {
		for _, t := range lastOf(g.scope.like(results.At(0).Type(), 0), 1) {
			l.insert(g, judge.WrongExit, swap, "return "+t.text)
		}
	}
	for _, t := range g.scope.like(types.Typ[types.Int], 0) {
		if !t.length {
			l.insert(g, judge.MissingStatement, swap, t.text+"++")
			l.insert(g, judge.MissingStatement, swap, t.text+"--")
		}
	}
}

func (l *lister) isEntry(fn *function) bool {
	decl, ok := fn.node.(*ast.FuncDecl)
	return ok && decl.Name.Name == l.Entry
}

// uncalled returns the functions that nothing but they themselves call.
func (l *lister) uncalled() (searches, tests, helpers []types.Object) {
	note := func(name *ast.Ident, whole ast.Node) {
		f := l.Info.ObjectOf(name)
		uses := slices.DeleteFunc(l.usesOf(f), func(use token.Pos) bool { return use == name.Pos() })
		switch sig, ok := l.Info.TypeOf(name).(*types.Signature); {
		case !ok || name.Name == l.Entry || slices.ContainsFunc(uses, func(use token.Pos) bool { return !source.Encloses(whole, use) }):
		case sig.Results().Len() == 1 && is(sig.Results().At(0).Type(), types.IsBoolean) && len(uses) == 0:
			tests = append(tests, f)
		case len(uses) > 0:
			searches = append(searches, f)
		case sig.Results().Len() == 0 && sig.Params().Len() > 0 && !strings.Contains(l.Text(whole), "Print"):
			helpers = append(helpers, f)
		}
	}
	for _, fn := range l.functions {
		if decl, ok := fn.node.(*ast.FuncDecl); ok {
			note(decl.Name, decl)
		}
	}
	for _, p := range l.placed {
		if name, ok := firstTarget(p.Stmt).(*ast.Ident); ok && holds[*ast.FuncLit](p.Stmt) {
			note(name, p.Stmt)
		}
	}
	return searches, tests, helpers
}

// eachCall offers at most so many calls in a scope of each of some functions that are uncalled, the likeliest first.
func (l *lister) eachCall(functions []types.Object, sc *scope, most int, offer func(call string)) {
	for _, f := range functions {
		sig, calls := f.Type().(*types.Signature), []string{f.Name() + "("}
		if sig.Recv() != nil {
			calls = nil
			for _, v := range sc.vars {
				if method, _, _ := types.LookupFieldOrMethod(v.Type(), true, l.Types, f.Name()); method == f {
					calls = append(calls, v.Name()+"."+f.Name()+"(")
				}
			}
		}
		for param := range sig.Params().Variables() {
			var longer []string
			for _, argument := range l.arguments(sc, param) {
				for _, call := range calls {
					longer = append(longer, call+argument+", ")
				}
			}
			calls = longer[:min(len(longer), most)]
		}
		for _, call := range calls {
			l.given("No other function calls "+f.Name()+".", func() { offer(strings.TrimSuffix(call, ", ") + ")") })
		}
	}
}

// arguments returns what a parameter may be given: its namesake, or else what a search starts from, or a variable, the latest first.
func (l *lister) arguments(sc *scope, param *types.Var) []string {
	var atHand []string
	for _, v := range slices.Backward(sc.vars) {
		text := v.Name()
		if types.Identical(types.NewPointer(v.Type()), param.Type()) {
			text = "&" + text
		} else if !types.AssignableTo(v.Type(), param.Type()) {
			continue
		}
		if atHand = append(atHand, text); v.Name() == param.Name() {
			return []string{text}
		}
	}
	if is(param.Type(), types.IsInteger) {
		return append([]string{"0", "1"}, atHand...)
	}
	return append(atHand, l.zero(param.Type()))
}

// unfilled returns the type of the kata's result, if it is a list and neither append nor make gives one any items.
func (l *lister) unfilled(entry *function) types.Type {
	if entry.Results().Len() != 1 || !isSlice(entry.Results().At(0).Type()) {
		return nil
	}
	result := entry.Results().At(0).Type()
	for e, tv := range l.Info.Types {
		call, ok := e.(*ast.CallExpr)
		if ok && types.Identical(tv.Type, result) && (l.Text(call.Fun) == "append" || l.isMake(call) && l.Text(call.Args[1]) != "0") {
			return nil
		}
	}
	return result
}

// recordings offers to add to a list of answers each thing at hand that could be one.
func (l *lister) recordings(g gap, answers *term) {
	item := answers.typ.Underlying().(*types.Slice).Elem()
	for _, t := range g.scope.terms {
		if answer := answerFrom(t.text, t.typ, item); answer != "" && t.rank == 0 && !t.length {
			l.recording(g, fmt.Sprintf("%s = append(%[1]s, %s)", answers.text, answer))
		}
	}
}

// answerFrom returns an answer of the type wanted that is made of a path of type t, or "" if none can be.
func answerFrom(path string, t, wanted types.Type) string {
	switch list, isList := t.Underlying().(*types.Slice); {
	case isList && is(wanted, types.IsString) && isLetter(list.Elem()):
		return "string(" + path + ")"
	case is(wanted, types.IsString) && isWriter(t):
		return path + ".String()"
	case !types.Identical(t, wanted):
		return ""
	case isList:
		return "slices.Clone(" + path + ")"
	}
	return path
}

// recording offers a statement that keeps an answer and, before a search's first call, the whole base case around it.
// An answer may lead on to longer ones, and a choice may be still to undo, so the case need not end the call.
func (l *lister) recording(g gap, statement string) {
	l.insert(g, judge.MissingStatement, swap, statement)
	if g.next == nil || !slices.Contains(g.fn.body.List, g.next) || l.callsBetween(g.fn.body.Pos(), g.pos) || !l.recursesIn(g.fn, g.fn.body) {
		return
	}
	for _, body := range []string{statement + "\n\t" + g.exits[len(g.exits)-1], statement} {
		baseCase := func(c string) string { return "if " + c + " {\n\t" + body + "\n}" }
		l.open(g.site, judge.MissingStatement, Slip+min(len(g.before), 1), g.at(), token.LowestPrec,
			func(c string) source.Edit { return source.Insert(g.pos, baseCase(c)) },
			func(c string) source.Edit { return l.insertion(g, baseCase(c)) })
	}
}

// uncounted returns the number that the kata's function ends by returning, if only its outermost statements set it.
func (l *lister) uncounted(entry *function) *types.Var {
	list := entry.body.List
	if len(list) == 0 {
		return nil
	}
	last, ok := list[len(list)-1].(*ast.ReturnStmt)
	if !ok || len(last.Results) != 1 || l.typeOf(last.Results[0]) != types.Typ[types.Int] || l.Route(last.Results[0]) == nil {
		return nil
	}
	tally := l.Holder(last.Results[0])
	if slices.ContainsFunc(l.placed, func(p placed) bool {
		return !slices.Contains(list, p.Stmt) && l.leadsThrough(firstTarget(p.Stmt), tally)
	}) {
		return nil
	}
	return tally
}

// countings offers to count in a number, to add to it, or to keep the greatest or the least in it.
func (l *lister) countings(g gap, tally *term) {
	l.recording(g, tally.text+"++")
	for _, form := range []string{"%s += %s", "%s = max(%[1]s, %s)", "%s = min(%[1]s, %s)"} {
		b := l.blankStatement(g, func(n string) string { return fmt.Sprintf(form, tally.text, n) })
		for _, t := range g.scope.like(tally.typ, 1) {
			b.term(other+t.rank, t)
		}
	}
}

// settings offers to give a value to what is never set, as a trie marks where a word ends, or a search keeps its answer.
func (l *lister) settings(g gap, unset *term) {
	values := l.storable(unset.typ, g.scope)
	for _, t := range g.scope.terms {
		if answer := answerFrom(t.text, t.typ, unset.typ); answer != "" && answer != t.text && t.rank == 0 && t != unset {
			values = append(values, answer)
		}
	}
	for _, value := range values {
		if value != unset.text && value != l.zero(unset.typ) {
			l.insert(g, judge.MissingStatement, swap, unset.text+" = "+value)
		}
	}
}
