package diagnose

import (
	"fmt"
	"go/ast"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/prose"
)

// A copySite is a call of copy.
type copySite struct {
	dst, src ast.Expr
	sized    ast.Node // the statement that gave dst its length, or else the call
}

// emptyCopyRepairs gives every empty destination of a copy the length of its source.
// That changes nothing at the other copies, so one repair serves for all.
func emptyCopyRepairs(q *inquiry) []guess {
	if q.search.Entry == nil {
		return nil
	}
	var sites []copySite
	s := q.onEntry("")
	q.code.Walk(func(n ast.Node, stack []ast.Node) {
		call := q.code.BuiltinCall(n, "copy")
		if call == nil || innermostFunc(stack) == nil || len(call.Args) != 2 || !q.code.Info.Types[call.Args[0]].Addressable() {
			return
		}
		dst := call.Args[0]
		s.Replace(call.Pos(), dst.Pos(), "§probe.Fill(%d, &", len(sites))
		sites = append(sites, copySite{dst, call.Args[1], lastSetting(dst, innermostFunc(stack), call)})
	})
	if sites == nil {
		return nil
	}
	return []guess{{script: s, leastNotes: 1, finding: func(seen []probe.Note) Finding {
		return q.emptyCopyFinding(sites[seen[0].ID], seen[0])
	}}}
}

func (q *inquiry) emptyCopyFinding(site copySite, seen probe.Note) Finding {
	dst, src := spelled(site.dst), spelled(site.src)
	return Finding{
		Cause: judge.EmptyCopy, At: q.place(site.sized.Pos()), Variable: dst,
		Remark: fmt.Sprintf("%s has length 0, so copy moved 0 of %s", dst, prose.Plural(seen.Count, "element")),
		Notes: []string{
			fmt.Sprintf("%s was %s, and %s stayed empty: copy fills a slice up to its length, whatever its capacity, and never grows it.", src, seen.After.Brief(exhibitWidth), dst),
		},
		tried: fmt.Sprintf("With %s as long as %s", dst, src),
	}
}

// lastSetting returns the last declaration of e or assignment to it that fn has before use, or else use.
func lastSetting(e ast.Expr, fn, use ast.Node) ast.Node {
	last := use
	for n := range ast.Preorder(fn) {
		if n.End() > use.Pos() {
			continue
		}
		switch n := n.(type) {
		case *ast.AssignStmt:
			if slices.ContainsFunc(n.Lhs, func(target ast.Expr) bool { return spelled(target) == spelled(e) }) {
				last = n
			}
		case *ast.ValueSpec:
			if slices.ContainsFunc(n.Names, func(name *ast.Ident) bool { return name.Name == spelled(e) }) {
				last = n
			}
		}
	}
	return last
}
