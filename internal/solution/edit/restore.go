package edit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the undos of variables that are known to lack one. The surest needs no inverse: it saves them, and puts them back.

// A keeping is the statements that do that.
type keeping struct {
	roots         []*types.Var // the variables, or those that they are fields of
	save, restore string
}

// Restores returns the ways to put back some variables or fields, the plainest first.
// Each takes a build, so they are for names that are known to lack their undo.
func (list *List) Restores(names []string) (ways [][]Edit) {
	ways = append(ways, list.takingBack(names))
	for _, cloned := range []bool{false, true} {
		var afterCalls, atEnd, deferred []Edit
		for _, block := range list.gaps {
			if len(block.before) > 0 || !list.recursesIn(block.fn, block.fn.body) {
				continue
			}
			k := list.keeping(block.fn, names, cloned)
			first := slices.IndexFunc(block.after, func(stmt ast.Stmt) bool { return list.disturbs(stmt, k) })
			if first < 0 || cloned && k.save == list.keeping(block.fn, names, false).save {
				continue
			}
			// What holds a call is left to the block that the call is in.
			if choice := slices.IndexFunc(block.after, func(stmt ast.Stmt) bool { return list.disturbs(stmt, k) && !list.recursesIn(block.fn, stmt) }); choice >= 0 {
				start := list.gapIn(block, choice)
				if ends := list.choiceEnds(start, k); ends != nil {
					afterCalls = append(afterCalls, list.restoring(k, start, ends...))
				}
			} else if list.choosesInHead(block.fn, block.after[first], k) { // which may have done half of it, and said no
				afterCalls = append(afterCalls, list.restoring(k, list.gapIn(block, first), list.gapIn(block, first+1)))
			}
			if start := list.gapIn(block, first); block.after[0] == block.fn.body.List[0] {
				atEnd = append(atEnd, list.restoring(k, start, list.lastGap(start)))
				k.restore = "defer func() {\n\t" + strings.ReplaceAll(k.restore, "\n", "\n\t") + "\n}()"
				deferred = append(deferred, list.restoring(k, start, start))
			}
		}
		ways = append(ways, afterCalls, atEnd, deferred)
	}
	return slices.DeleteFunc(ways, func(way []Edit) bool { return way == nil })
}

// takingBack returns the inverses that are due for some variables, at the end of each block that recurses.
func (l *lister) takingBack(names []string) (edits []Edit) {
	for _, g := range l.gaps {
		call := l.firstRecursing(g.fn, g.before)
		if call < 0 || g.next != nil {
			continue
		}
		if undos := l.undosDue(g, call, names...); len(undos) > 0 {
			e := unswitched(judge.MissingStatement, other, l.insertion(g, strings.Join(undos, "\n")))
			e.Pos = g.at()
			edits = append(edits, e)
		}
	}
	return edits
}

func (l *lister) restoring(k keeping, start gap, ends ...gap) Edit {
	changes := []source.Edit{l.insertion(start, k.save)}
	for _, end := range ends {
		changes = append(changes, l.insertion(end, k.restore))
	}
	e := unswitched(judge.MissingStatement, larger, changes...)
	e.Pos = ends[0].at()
	return e
}

// choiceEnds returns the gap after each recursive call from g on in its block. For the last, that is after any attempt at an undo.
func (l *lister) choiceEnds(g gap, k keeping) (ends []gap) {
	for i, stmt := range g.after {
		head := ast.Node(stmt)
		if test, ok := stmt.(*ast.IfStmt); ok {
			head = test.Cond
		}
		if !holds[*ast.BlockStmt](head) && !leaves(stmt) && l.recursesIn(g.fn, head) {
			ends = append(ends, l.gapIn(g, i+1))
		} else if ends != nil && l.disturbs(stmt, k) && !leaves(stmt) && !slices.ContainsFunc(g.after[i:], func(later ast.Stmt) bool { return l.recursesIn(g.fn, later) }) {
			ends[len(ends)-1] = l.gapIn(g, i+1)
		}
	}
	return ends
}

// choosesInHead reports whether stmt is an if that asks a helper, which may change what k keeps as well.
func (l *lister) choosesInHead(fn *function, stmt ast.Stmt, k keeping) bool {
	test, ok := stmt.(*ast.IfStmt)
	return ok && l.callsOwn(test.Cond) && !l.recursesIn(fn, test.Cond) && l.disturbs(&ast.ExprStmt{X: test.Cond}, k)
}

// gapIn returns the gap that comes n statements after g.
func (l *lister) gapIn(g gap, n int) gap {
	if n == 0 {
		return g
	}
	return l.gaps[slices.IndexFunc(l.gaps, func(other gap) bool {
		return len(other.before) > 0 && other.prev == g.after[n-1]
	})]
}

// lastGap returns the last that a run can reach in the block of g, which has a statement after it.
func (l *lister) lastGap(g gap) gap {
	if n := len(g.after); leaves(g.after[n-1]) {
		return l.gapIn(g, n-1)
	}
	return l.gapIn(g, len(g.after))
}

// disturbs reports whether stmt assigns to what k keeps, or makes a call that can reach it.
func (l *lister) disturbs(stmt ast.Stmt, k keeping) bool {
	kept := func(v *types.Var) bool { return slices.Contains(k.roots, v) }
	shared := slices.ContainsFunc(k.roots, func(v *types.Var) bool { return v.Kind() != types.ParamVar })
	return l.writesTo(stmt, k.roots...) || source.Any(stmt, func(call *ast.ExprStmt) bool {
		return !l.isPrint(call.X) && (slices.ContainsFunc(l.varsIn(call), kept) || shared && l.callsOwn(call))
	})
}

// keeping takes those of names that fn can reach. With cloned, it saves the items of a list too.
func (l *lister) keeping(fn *function, names []string, cloned bool) (k keeping) {
	var saves, restores []string
	for _, name := range names {
		root, text, t := l.reach(fn, name)
		if root == nil {
			continue
		}
		initial, size := utf8.DecodeRuneInString(name)
		saved := "old" + string(unicode.ToUpper(initial)) + name[size:]
		if pointer, ok := t.Underlying().(*types.Pointer); ok && !isWriter(t) {
			text, t = "*"+text, pointer.Elem()
		}
		value, restore := text, text+" = "+saved
		switch rows, _ := source.Core(t).(*types.Slice); {
		case rows != nil && isSlice(rows.Elem()) && cloned:
			value, restore = fmt.Sprintf("slices.Clone(%s)\nfor i, row := range %[1]s {\n\t%s[i] = slices.Clone(row)\n}", text, saved), "copy("+text+", "+saved+")"
		case isWriter(t):
			value, restore = text+".String()", text+".Reset()\n"+text+".WriteString("+saved+")"
		case isMap(t):
			value = "maps.Clone(" + text + ")"
		case isSlice(t) && cloned:
			value = "slices.Clone(" + text + ")"
		}
		k.roots, saves, restores = append(k.roots, root), append(saves, saved+" := "+value), append(restores, restore)
	}
	k.save, k.restore = strings.Join(saves, "\n"), strings.Join(restores, "\n")
	return k
}

// isWriter reports whether t gathers text, as a strings.Builder does, which must not be copied.
func isWriter(t types.Type) bool {
	method, _, _ := types.LookupFieldOrMethod(t, true, nil, "WriteString")
	return method != nil
}

// reach returns the variable of fn's that has a name, or a field of that name, and how that is written.
func (l *lister) reach(fn *function, name string) (root *types.Var, text string, t types.Type) {
	for _, g := range l.gaps {
		if g.fn != fn {
			continue
		}
		for _, v := range g.scope.vars {
			if v.Name() == name {
				return v, name, v.Type()
			} else if field, _, _ := types.LookupFieldOrMethod(v.Type(), true, l.Types, name); field != nil {
				return v, v.Name() + "." + name, field.Type()
			}
		}
	}
	return nil, "", nil
}
