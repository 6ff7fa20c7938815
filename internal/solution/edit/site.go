package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// A site is a piece of the solution that can be switched to variants of itself.
type site struct {
	number   int
	node     ast.Node // nil for a gap between statements
	pos      token.Pos
	scope    *scope
	loop     *ast.BlockStmt // of the innermost one around it, or nil
	fn       *function      // likewise
	mends    judge.Mistake  // by default, for an edit here
	variants []*variant
	dropped  bool
}

// holds reports whether other lies in s. The gap before a statement has the statement's position, but is no part of it.
func (s *site) holds(other *site) bool {
	return source.Encloses(s.node, other.pos) && (other.node != nil || other.pos != s.node.Pos())
}

// A variant is the Go that stands in for a site.
type variant struct {
	site    *site
	number  int // from 1
	text    string
	changes []source.Edit
	joined  *variant // makes its change in every place of the site that has such a variant, or is nil
	dropped bool
}

// A lister walks a package, and gathers its sites and their edits.
type lister struct {
	*source.Package
	Options
	Unset  instrument.Unset // if edits for repairs are wanted
	prefix source.Prefix

	sites  []*site
	terms  []*term
	edits  []Edit
	layout []piece
	sound  bool // no proposal is left that has an error

	// These are noted on the way, for edits that join two places.
	functions []*function
	gaps      []gap
	placed    []placed
	calls     []token.Pos    // of the package's own functions
	leafFuncs []types.Object // those that make no such call
	operands  []number
	openings  []opening
	watches   []Watch

	fn        *function      // the innermost
	head      []*types.Var   // of the for or the if whose head the walk is in
	own       []term         // what the package itself works out
	written   []int          // the constants that it names
	numbers   []int          // those, and the ones of the options
	constants []*types.Const // the whole numbers that it declares, for repairs
	texts     []string       // its string literals
	grown     []types.Type   // of the lists that it adds single items to
	lookups   []*ast.IndexExpr
	matches   []*ast.BinaryExpr    // with == or !=
	starts    map[token.Pos]string // of its loops' counters

	rightTexts   []string // the literals that only the right solutions have
	rightNumbers []int
	donors       []donor
	borrowings   int
}

// A function is where the walk is.
type function struct {
	node ast.Node
	*types.Signature
	body, loop *ast.BlockStmt // loop is that of the innermost one that the walk is in, or nil
}

// paramNames returns the arguments of a call of fn by itself that changes nothing.
func (fn *function) paramNames() (names []string) {
	for param := range fn.Params().Variables() {
		names = append(names, param.Name())
	}
	return names
}

func (l *lister) site(node ast.Node, pos token.Pos, sc *scope, mends judge.Mistake) *site {
	s := &site{number: len(l.sites), node: node, pos: pos, scope: sc, mends: mends}
	if l.fn != nil {
		s.loop, s.fn = l.fn.loop, l.fn
	}
	l.sites = append(l.sites, s)
	return s
}

// variant adds the site's text with changes made, which lie inside it.
func (l *lister) variant(s *site, changes ...source.Edit) *variant {
	v := &variant{site: s, number: len(s.variants) + 1, text: changes[0].Text, changes: changes}
	if s.node != nil {
		v.text = l.copyOf(s.node, changes...)
	}
	s.variants = append(s.variants, v)
	return v
}

// copyOf returns the text of n with changes made, and with its loops metered and ordered like those of the original.
func (l *lister) copyOf(n ast.Node, changes ...source.Edit) string {
	changes = slices.Clone(changes)
	untouched := func(from, to token.Pos) bool {
		return !slices.ContainsFunc(changes, func(c source.Edit) bool { return c.Pos <= to && from < c.End })
	}
	for inner := range ast.Preorder(n) {
		if pos := source.Turn(inner); pos.IsValid() && untouched(pos, pos) {
			changes = append(changes, l.metering(pos))
		}
		if loop, ok := inner.(*ast.RangeStmt); ok && hasOrderedKeys(l.typeOf(loop.X)) && untouched(loop.X.Pos(), loop.X.End()-1) {
			changes = append(changes, replace(loop.X, l.ranged(l.Text(loop.X), l.typeOf(loop.X))))
		}
	}
	return l.Changed(n.Pos(), n.End(), changes)
}

// offer adds an edit that is a variant of its own.
func (l *lister) offer(s *site, mends judge.Mistake, cost int, changes ...source.Edit) {
	if cost <= l.MaxCost {
		l.offerAs(l.variant(s, changes...), mends, cost, changes[0].Pos, changes...)
	}
}

// offerAs adds an edit whose plain changes the variant v stands in for.
func (l *lister) offerAs(v *variant, mends judge.Mistake, cost int, pos token.Pos, changes ...source.Edit) {
	l.add(mends, cost, pos, func() []source.Edit { return changes }, turn{variant: v})
}

// offerPlain adds an edit that has no variant.
func (l *lister) offerPlain(mends judge.Mistake, cost int, changes ...source.Edit) {
	l.edits = append(l.edits, unswitched(mends, cost, changes...))
}

func (l *lister) add(mends judge.Mistake, cost int, pos token.Pos, changes func() []source.Edit, turns ...turn) {
	if cost <= l.MaxCost {
		l.edits = append(l.edits, Edit{Mends: mends, Cost: cost, Pos: pos, turns: turns, changes: changes})
	}
}

func replace(n ast.Node, text string) source.Edit {
	return source.Edit{Pos: n.Pos(), End: n.End(), Text: text}
}

func replaceToken(pos token.Pos, old, with token.Token) source.Edit {
	return source.Edit{Pos: pos, End: pos + token.Pos(len(old.String())), Text: with.String()}
}

// exchanged puts each of two variables for the other, throughout some nodes.
func (l *lister) exchanged(a, b *types.Var, nodes ...ast.Node) (changes []source.Edit) {
	names := map[types.Object]string{a: b.Name(), b: a.Name()}
	for _, node := range nodes {
		for id := range source.All[*ast.Ident](node) {
			if names[l.Info.Uses[id]] != "" {
				changes = append(changes, replace(id, names[l.Info.Uses[id]]))
			}
		}
	}
	return changes
}

// substituted puts other texts for some, throughout root.
func (l *lister) substituted(root ast.Node, others map[string]string) (changes []source.Edit) {
	ast.Inspect(root, func(n ast.Node) bool {
		if n != nil && others[l.Text(n)] != "" {
			changes = append(changes, replace(n, others[l.Text(n)]))
			return false
		}
		return true
	})
	return changes
}
