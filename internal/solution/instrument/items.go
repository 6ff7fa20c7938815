package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// These read the item that a choice takes from a list. A place is the item and, if it is known, its index.
// The scene checks what they report against the input.

// itemSwapped reads nums[k], nums[i] = nums[i], nums[k], where i counts the loop. Only its value tells the item then.
func (c choice) itemSwapped() (found []place) {
	for _, store := range c.stores {
		from, ok := store[1].(*ast.IndexExpr)
		if ok && c.hasItems(from.X) && alike(from.X)(store[0].(*ast.IndexExpr).X) && c.isLoopVariable(from.Index) {
			found = append(found, place{at: store[:1], before: store[1:]})
		}
	}
	return found
}

// itemLooped reads the innermost loop that goes through the items.
func (c choice) itemLooped() []place {
	for _, loop := range slices.Backward(c.loops) {
		if over, ok := loop.(*ast.RangeStmt); ok && c.hasItems(over.X) && len(turns(over)) > 0 {
			at := turns(over)
			if !slices.Contains(at, over.Value) {
				at = append(at, &ast.IndexExpr{X: operand(over.X), Index: over.Key})
			}
			slices.Reverse(at)
			return []place{{at: at}}
		}
		for n := range ast.Preorder(loop) {
			if p := c.item(n); p != nil && slices.ContainsFunc(turns(loop), alike(p[0].at[1])) {
				return p
			}
		}
		if list := c.counted(loop); list != nil && len(turns(loop)) == 1 && c.hasItems(list) {
			return []place{{at: []ast.Expr{&ast.IndexExpr{X: operand(list), Index: turns(loop)[0]}, turns(loop)[0]}}}
		}
	}
	return nil
}

// counted returns the list up to whose length a loop counts, or nil.
func (c choice) counted(loop ast.Stmt) ast.Expr {
	var bound ast.Expr
	if over, ok := loop.(*ast.RangeStmt); ok {
		bound = over.X
	} else if below, ok := loop.(*ast.ForStmt).Cond.(*ast.BinaryExpr); ok && below.Op == token.LSS {
		bound = below.Y
	}
	if length, ok := bound.(*ast.CallExpr); ok && c.builtin(length) == "len" {
		return length.Args[0]
	}
	return nil
}

// itemCounted reads left[v]--, where left was filled with left[item]++ or left[item-'a']++.
func (c choice) itemCounted() (found []place) {
	for _, n := range c.nodes {
		taken := changedElement(n, token.DEC, token.SUB_ASSIGN)
		if taken == nil || !c.isLoopVariable(taken.Index) {
			continue
		}
		for _, f := range c.funcs {
			f.Walk(func(n ast.Node, stack []ast.Node) {
				counted := changedElement(n, token.INC, token.ADD_ASSIGN)
				if counted == nil || c.inSearch(n.Pos()) || !types.Identical(pointee(c.underlying(counted.X)), pointee(c.underlying(taken.X))) {
					return
				}
				key, item := counted.Index, taken.Index
				if less, ok := key.(*ast.BinaryExpr); ok && less.Op == token.SUB && is[*ast.BasicLit](less.Y) {
					key, item = less.X, &ast.BinaryExpr{X: item, Op: token.ADD, Y: less.Y}
				}
				if counting := (choice{locator: c.locator, f: f, loops: loops(stack)}); counting.itemLooped() != nil && !is[*ast.BinaryExpr](key) {
					found = append(found, place{at: []ast.Expr{item}})
				}
			})
		}
	}
	return found
}

// changedElement returns the element that n changes with one of ops, or nil.
func changedElement(n ast.Node, ops ...token.Token) (element *ast.IndexExpr) {
	if step, ok := n.(*ast.IncDecStmt); ok && slices.Contains(ops, step.Tok) {
		element, _ = step.X.(*ast.IndexExpr)
	} else if assign, ok := n.(*ast.AssignStmt); ok && slices.Contains(ops, assign.Tok) {
		element, _ = assign.Lhs[0].(*ast.IndexExpr)
	}
	return element
}

// itemAppended reads append(path, nums[i]).
func (c choice) itemAppended() (found []place) {
	for _, e := range c.added {
		found = append(found, c.item(e)...)
	}
	return found
}

// itemUsed reads the item that the choice, its loops, or the variables that they name are worked out from.
func (c choice) itemUsed() (found []place) {
	nodes := slices.Clone(c.nodes)
	for _, loop := range c.loops {
		if over, ok := loop.(*ast.RangeStmt); ok {
			nodes = slices.AppendSeq(nodes, ast.Preorder(over.X))
		}
	}
	named := map[types.Object]bool{}
	for _, n := range nodes {
		if id, ok := n.(*ast.Ident); ok {
			named[c.p.Info.ObjectOf(id)] = true
		}
	}
	c.f.Walk(func(n ast.Node, _ []ast.Node) {
		if assign, ok := n.(*ast.AssignStmt); ok && assign.Tok == token.DEFINE && named[c.p.Info.ObjectOf(assign.Lhs[0].(*ast.Ident))] && !c.f.RecursesIn(assign) {
			nodes = slices.AppendSeq(nodes, ast.Preorder(assign.Rhs[0]))
		}
	})
	for _, n := range nodes {
		found = append(found, c.item(n)...)
	}
	return found
}

// item returns the place of n if it is nums[i] or s[i:i+1].
func (c choice) item(n ast.Node) []place {
	element, ok := n.(*ast.IndexExpr)
	if piece, cut := n.(*ast.SliceExpr); cut && piece.Low != nil {
		element = &ast.IndexExpr{X: piece.X, Index: piece.Low}
		ok = alike(&ast.BinaryExpr{X: piece.Low, Op: token.ADD, Y: &ast.BasicLit{Value: "1"}})(piece.High)
	}
	if !ok || !c.hasItems(element.X) {
		return nil
	}
	p := place{at: []ast.Expr{element, element.Index}}
	for _, n := range c.nodes {
		switch assign, ok := n.(*ast.AssignStmt); {
		case !ok:
		case slices.ContainsFunc(assign.Lhs, alike(element)): // it is overwritten, so only its index tells it
			return []place{{at: []ast.Expr{&ast.BasicLit{Value: `""`}, element.Index}, puts: element}}
		case assign.Tok == token.DEFINE && alike(element)(assign.Rhs[0]): // a copy outlasts the item's removal from the list
			p = place{at: []ast.Expr{assign.Lhs[0], element.Index}, before: []ast.Expr{element, element.Index}}
		}
	}
	return []place{p}
}

// findHolders finds the variables and fields that have the input's items: all or some, in any order.
func (l *locator) findHolders(input *types.Var) {
	l.holders = []*types.Var{input}
	for known := 0; known < len(l.holders); {
		known = len(l.holders)
		for _, fl := range l.flows {
			// A flow may be that of one element, or into one.
			if to := rank(fl.to.Type()); to > 0 && to == rank(l.underlying(fl.from)) && l.hasItems(fl.from) {
				l.holders = add(l.holders, fl.to)
			}
		}
	}
}

// hasItems reports whether e is a holder, or a part, copy or conversion of one.
func (l *locator) hasItems(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident, *ast.SelectorExpr:
		return slices.Contains(l.holders, l.p.Holder(e))
	case *ast.SliceExpr:
		return l.hasItems(e.X)
	case *ast.StarExpr:
		return l.hasItems(e.X)
	case *ast.UnaryExpr:
		return l.hasItems(e.X)
	case *ast.CallExpr:
		if l.builtin(e) == "append" && !e.Ellipsis.IsValid() {
			return l.hasItems(e.Args[0])
		}
		list := rank(l.underlying(e)) > 0 || is[*types.Signature](l.underlying(e)) // or an iterator
		return list && l.values(e.Fun) == nil && slices.ContainsFunc(e.Args, l.hasItems)
	}
	return false
}

// rank returns how often a value of type t can be indexed.
func rank(t types.Type) int {
	switch t := pointee(t).(type) {
	case *types.Slice:
		return 1 + rank(t.Elem())
	case *types.Array:
		return 1 + rank(t.Elem())
	case *types.Basic:
		if t.Info()&types.IsString != 0 {
			return 1
		}
	}
	return 0
}
