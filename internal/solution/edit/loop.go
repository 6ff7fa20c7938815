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

// This file lists the edits of a whole loop.

// reversal offers to run a counting loop the other way.
func (l *lister) reversal(s *site, loop *ast.ForStmt) {
	init, _ := loop.Init.(*ast.AssignStmt)
	cond, _ := loop.Cond.(*ast.BinaryExpr)
	post, _ := loop.Post.(*ast.IncDecStmt)
	if init == nil || cond == nil || post == nil || l.Text(cond.X) != l.Text(post.X) || !l.copyable(loop) {
		return
	}
	last, ok := map[token.Token]string{token.LSS: " - 1", token.LEQ: "", token.GTR: " + 1", token.GEQ: ""}[cond.Op]
	bound, step := token.GEQ, token.DEC
	if post.Tok == token.DEC {
		bound, step = token.LEQ, token.INC
	}
	first := init.Rhs[0]
	if call, converts := first.(*ast.CallExpr); converts && l.Info.Types[call.Fun].IsType() { // which gives the counter its type
		first = call.Args[0]
	}
	if ok {
		l.offer(s, judge.WrongFlow, Slip+1, replace(first, l.Text(cond.Y)+last),
			replaceToken(cond.OpPos, cond.Op, bound), replace(cond.Y, l.Text(first)), replaceToken(post.TokPos, post.Tok, step))
	}
}

// counterEdits offers a head's own variables in place of another. That is likeliest where the counter is not tested, or not moved on.
func (l *lister) counterEdits(o operand, name *ast.Ident) {
	for _, v := range l.head {
		cost := nudge
		if slices.Contains(l.varsIn(o.node), v) {
			cost = larger
		}
		if l.Route(name) != nil && types.Identical(v.Type(), l.typeOf(name)) {
			l.put(o, cost, v.Name())
		}
	}
}

// countedItemEdit offers the item for its index, in a loop that counts the numbers of a list and never reads them.
func (l *lister) countedItemEdit(o operand, name *ast.Ident) {
	if o.loop == nil || isTarget(o) {
		return
	}
	for loop := range source.All[*ast.ForStmt](o.fn.body) {
		test, ok := loop.Cond.(*ast.BinaryExpr)
		if !ok || l.Text(test.X) != name.Name || !source.Encloses(loop.Body, name.Pos()) {
			continue
		}
		if length := l.BuiltinCall(test.Y, "len"); length != nil {
			if item := l.wholeText(length.Args[0]) + "[" + name.Name + "]"; !strings.Contains(l.Text(loop.Body), item) {
				l.put(o, other, item)
			}
		}
	}
}

// boundEdit offers to keep a loop's counter inside the list that its condition reads.
func (l *lister) boundEdit(o operand, entry *ast.IndexExpr) {
	if _, isCondition := o.node.(ast.Expr); isCondition && o.site.mends == judge.LoopBound && l.leadsThrough(entry.Index, l.head...) {
		l.offer(o.site, judge.LoopBound, other, source.Insert(o.node.Pos(), l.Text(entry.Index)+" < len("+l.Text(entry.X)+") && "))
	}
}

// exchangesAtCounter reports whether the loop whose head the walk is in exchanges two items that its one counter picks.
func (l *lister) exchangesAtCounter() bool {
	if len(l.head) != 1 {
		return false
	}
	return source.Any(l.fn.body, func(stmt *ast.AssignStmt) bool {
		return l.isExchange(stmt) && slices.Contains(l.varsIn(stmt.Lhs[0]), l.head[0]) && slices.Contains(l.varsIn(stmt.Lhs[1]), l.head[0])
	})
}

// orderEdit offers to take the keys of a map smallest first.
func (l *lister) orderEdit(s *site, loop *ast.RangeStmt) {
	if !l.forRepairs() || loop.Tok != token.DEFINE || l.Text(loop.Key) == "_" || !hasOrderedKeys(l.typeOf(loop.X)) || !l.copyable(loop) {
		return
	}
	key, table := l.Text(loop.Key), l.Text(loop.X)
	head := l.rangeHead(loop, fmt.Sprintf("_, %s := range slices.Sorted(maps.Keys(%s))", key, table), l.wholeText(loop.X)+"["+key+"]")
	rising := l.variant(s, replace(loop.X, l.code("§trial.InOrder(%s, true)", table)))
	l.given(mapsHaveNoOrder, func() { l.offerAs(rising, judge.MissingSort, other, loop.X.Pos(), head) })
}

// itemEdits offers to go by the index of a range, where the loop goes by the copy of an item: to change the
// item itself, or to mark its place and not its value.
func (l *lister) itemEdits(s *site, loop *ast.RangeStmt) {
	item := l.defined(loop.Value)
	if !l.forRepairs() || item == nil || l.Route(loop.X) == nil || !l.copyable(loop) {
		return
	}
	key := l.indexName(loop)
	inPlace := []source.Edit{{Pos: loop.Key.Pos(), End: loop.Value.End(), Text: key}}
	for id := range source.All[*ast.Ident](loop.Body) {
		if l.Info.Uses[id] == item[0] {
			inPlace = append(inPlace, replace(id, l.wholeText(loop.X)+"["+key+"]"))
		}
	}
	if l.writesTo(loop.Body, item[0]) || l.lends(loop.Body, item[0]) {
		l.given(rangeGivesCopies, func() { l.offer(s, judge.WrongDeclaration, other, inPlace...) })
	}
	var marks []source.Edit
	for entry := range source.All[*ast.IndexExpr](loop.Body) {
		if l.Text(entry.Index) == item[0].Name() && is(l.typeOf(entry), types.IsBoolean) {
			marks = append(marks, replace(entry.Index, key))
		}
	}
	if marks != nil {
		l.offer(s, judge.WrongValue, Slip, append(marks, replace(loop.Key, key))...)
	}
}

// countingEdit offers a counting loop for a range whose body tries to steer it, by a change to its index or to its list.
func (l *lister) countingEdit(s *site, loop *ast.RangeStmt) {
	t := l.typeOf(loop.X)
	if !l.forRepairs() || loop.Tok != token.DEFINE || isMap(t) || !l.isPlain(loop.X) || !l.copyable(loop) {
		return
	}
	key, list := l.indexName(loop), l.Text(loop.X)
	if !slices.ContainsFunc(targetsIn(loop.Body), func(e ast.Expr) bool { return l.Text(e) == list || l.Text(e) == key }) {
		return
	}
	end, item := "len("+list+")", l.wholeText(loop.X)+"["+key+"]"
	if is(t, types.IsInteger) {
		end = list
	} else if is(t, types.IsString) {
		item = "rune(" + item + ")"
	}
	l.offer(s, judge.LoopBound, other, l.rangeHead(loop, fmt.Sprintf("%s := 0; %[1]s < %s; %[1]s++", key, end), item))
}

// indexName returns what loop calls its index or, if that is blank, a name that it does not use.
func (l *lister) indexName(loop *ast.RangeStmt) string {
	if name := l.Text(loop.Key); name != "_" {
		return name
	}
	return freeIndex(l.Text(loop))
}

// rangeHead puts another head on loop, and declares the loop's item, if it has one, in the first line of its body.
func (l *lister) rangeHead(loop *ast.RangeStmt, head, item string) source.Edit {
	change := source.Edit{Pos: loop.Key.Pos(), End: loop.Body.Lbrace + 1, Text: head + " {"}
	if loop.Value != nil && l.Text(loop.Value) != "_" {
		indent, _ := l.indentAt(loop.Pos())
		change.Text += fmt.Sprintf("\n%s\t%s := %s;", indent, l.Text(loop.Value), item)
	}
	return change
}

// driftEdit offers, where a loop that recurses moves some parameters on and never back, to give each turn its own.
func (l *lister) driftEdit(s *site, loop ast.Stmt) {
	body := source.LoopBody(loop)
	if !l.forRepairs() || body == nil || !l.copyable(loop) || !l.recursesIn(l.fn, body) {
		return
	}
	stays := func(target ast.Expr) bool {
		v := l.Named(target)
		return v == nil || v.Kind() != types.ParamVar || isSlice(v.Type()) ||
			slices.ContainsFunc(targetsIn(body), func(other ast.Expr) bool { return other != target && l.leadsThrough(other, v) })
	}
	var changes []source.Edit
	for _, stmt := range body.List {
		switch assign, ok := stmt.(*ast.AssignStmt); {
		case !ok || slices.ContainsFunc(assign.Lhs, stays) || l.callsOwn(assign):
		case assign.Tok == token.ASSIGN:
			changes = append(changes, replaceToken(assign.TokPos, assign.Tok, token.DEFINE))
		default:
			sum := fmt.Sprintf(":= %s %s %s", l.Text(assign.Lhs[0]), strings.TrimSuffix(assign.Tok.String(), "="), l.wholeText(assign.Rhs[0]))
			changes = append(changes, source.Edit{Pos: assign.TokPos, End: assign.End(), Text: sum})
		}
	}
	if changes != nil {
		l.offer(s, judge.WrongDeclaration, swap, changes...)
	}
}

// nestingEdit offers to turn two nested loops inside out.
func (l *lister) nestingEdit(s *site, stmt ast.Stmt) {
	outer := source.LoopBody(stmt)
	if !l.forRepairs() || outer == nil || len(outer.List) != 1 || !l.copyable(stmt) {
		return
	}
	if inner := source.LoopBody(outer.List[0]); inner != nil {
		first, second := source.Edit{Pos: stmt.Pos(), End: outer.Pos()}, source.Edit{Pos: outer.List[0].Pos(), End: inner.Pos()}
		first.Text, second.Text = l.Between(second.Pos, second.End), l.Between(first.Pos, first.End)
		l.offer(s, judge.MisplacedStatement, Slip+1, first, second)
	}
}

// labelEdits offers to aim at a loop each break or continue that stands in a loop or a switch inside it. Only a loop with no label is a site.
func (l *lister) labelEdits(s *site, loop ast.Stmt) {
	body := source.LoopBody(loop)
	if !l.forRepairs() || body == nil || !l.copyable(loop) {
		return
	}
	ast.PreorderStack(body, nil, func(n ast.Node, stack []ast.Node) bool {
		jump, ok := n.(*ast.BranchStmt)
		caught := ok && jump.Label == nil && slices.ContainsFunc(stack, func(outer ast.Node) bool {
			_, isSwitch := outer.(*ast.SwitchStmt)
			return source.LoopBody(outer) != nil || isSwitch && jump.Tok == token.BREAK
		})
		if caught {
			aimed := func(label string) []source.Edit {
				return []source.Edit{source.Insert(loop.Pos(), label+":\n"), source.Insert(jump.End(), " "+label)}
			}
			unique := l.code("§outer%d_%d", s.number, len(s.variants))
			l.offerAs(l.variant(s, aimed(unique)...), judge.WrongExit, other, jump.Pos(), aimed("outer")...)
		}
		return true
	})
}

// aimEdits offers to aim a jump at each label that it could have.
func (l *lister) aimEdits(s *site, jump *ast.BranchStmt) {
	for target := range source.All[*ast.LabeledStmt](l.fn.body) {
		if !l.forRepairs() || jump.Tok != token.GOTO && !source.Encloses(target, jump.Pos()) {
			continue
		}
		if aimed := jump.Tok.String() + " " + target.Label.Name; aimed != l.Text(jump) {
			l.offer(s, judge.WrongExit, other, replace(jump, aimed))
		}
	}
}

// loopEdit offers to make a loop of an if.
func (l *lister) loopEdit(s *site, stmt *ast.IfStmt) {
	if change := replaceToken(stmt.If, token.IF, token.FOR); other <= l.MaxCost {
		l.offerAs(l.variant(s, change, l.metering(stmt.Body.Lbrace+1)), judge.WrongFlow, other, s.pos, change)
	}
}
