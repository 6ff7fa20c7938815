package edit

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// What borrowing may add to a build.
const (
	fittingsPerScope = 8 // of one condition
	mostBorrowed     = 300
	mostUnknowns     = 5
)

// A donor is a condition of a right solution, with gaps where its variables were.
type donor struct {
	pieces   []string // the text between the variables
	slots    []int    // the unknown that follows each piece but the last
	unknowns []unknown
	prec     int

	// If it compares an entry with a constant: the type of that entry, and the text after it.
	entry types.Type
	test  string
}

type unknown struct {
	name, typ string
	start     string // of a loop's counter
}

// donorsOf returns the conditions that are more than a comparison of two variables. A missing one is often
// the twin of one that is there, so those of the solution itself count too, as they are and with - for +.
func donorsOf(own *source.Package, right []*source.Package) (donors []donor) {
	shapes := map[string]bool{}
	add := func(d donor) {
		if shape := fmt.Sprint(d.pieces, d.slots); !shapes[shape] {
			shapes[shape], donors = true, append(donors, d)
		}
	}
	var offer func(p *source.Package, starts map[token.Pos]string, e ast.Expr)
	offer = func(p *source.Package, starts map[token.Pos]string, e ast.Expr) {
		e = ast.Unparen(e)
		both, compound := e.(*ast.BinaryExpr)
		compound = compound && (both.Op == token.LAND || both.Op == token.LOR)
		switch d, ok := newDonor(p, starts, e); {
		case ok && p != own:
			add(d)
		case ok && !compound:
			add(d)
			add(d.mirrored())
		}
		if compound {
			offer(p, starts, both.X)
			offer(p, starts, both.Y)
		}
	}
	for _, p := range append(slices.Clip(right), own) {
		starts := counterStarts(p)
		for _, n := range source.Every[ast.Node](p) {
			if branch, ok := n.(*ast.IfStmt); ok {
				offer(p, starts, branch.Cond)
			} else if store, ok := n.(*ast.AssignStmt); ok && p == own && isUnreadMark(p, store.Lhs[0]) {
				offer(p, starts, store.Lhs[0])
			}
		}
	}
	return donors
}

// isUnreadMark reports whether target is a truth value in a table of which no entry is ever read.
func isUnreadMark(p *source.Package, target ast.Expr) bool {
	isMark := func(e ast.Expr) bool {
		_, isEntry := e.(*ast.IndexExpr)
		return isEntry && is(p.Info.TypeOf(e), types.IsBoolean) && slices.Contains(p.Route(e), p.Holder(target))
	}
	return isMark(target) && !slices.ContainsFunc(p.Syntax, func(file *ast.File) bool {
		targets := targetsIn(file)
		return source.Any(file, func(e ast.Expr) bool { return isMark(e) && !slices.Contains(targets, e) })
	})
}

// newDonor fails for a condition that leans on its own package's functions, unless that is to pick an entry, or that is too plain to be worth it.
// Terms are worked out beside the runs of other edits, so one that went on with the search would spoil those.
func newDonor(p *source.Package, starts map[token.Pos]string, e ast.Expr) (d donor, ok bool) {
	text, done, operations := p.Text(e), 0, 0
	_, isEntry := e.(*ast.IndexExpr)
	ok = true
	ast.Inspect(e, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.BinaryExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.CallExpr:
			operations++
		case *ast.BasicLit:
			operations += trial.Bit(n.Kind == token.INT && len(n.Value) > 1) // a number of the problem's own is worth borrowing
		case *ast.Ident:
			switch obj := p.Info.Uses[n].(type) {
			case *types.Var:
				if obj.IsField() {
					break
				}
				ok = ok && (!isFunc(obj.Type()) || isEntry)
				u := unknown{obj.Name(), bare(obj.Type()), starts[obj.Pos()]}
				if !slices.Contains(d.unknowns, u) {
					d.unknowns = append(d.unknowns, u)
				}
				at := int(n.Pos() - e.Pos())
				d.pieces, d.slots, done = append(d.pieces, text[done:at]), append(d.slots, slices.Index(d.unknowns, u)), at+len(n.Name)
			case *types.PkgName:
				ok = ok && obj.Name() == "slices"
			case nil:
			default:
				ok = ok && (obj.Pkg() != p.Types || isEntry)
			}
		}
		return true
	})
	d.pieces, d.prec = append(d.pieces, text[done:]), precedence(e)
	if test, compares := e.(*ast.BinaryExpr); compares && p.Info.Types[test.Y].Value != nil {
		if entry, indexed := test.X.(*ast.IndexExpr); indexed {
			d.entry, d.test = p.Info.TypeOf(entry), p.Between(entry.End(), e.End())
		}
	}
	return d, ok && operations > 1 && len(d.unknowns) <= mostUnknowns
}

// counterStarts returns the text of the first value of each loop's counter, by where that is declared.
func counterStarts(p *source.Package) map[token.Pos]string {
	starts := map[token.Pos]string{}
	for _, loop := range source.Every[*ast.ForStmt](p) {
		if first, ok := loop.Init.(*ast.AssignStmt); ok {
			starts[first.Pos()] = p.Text(first.Rhs[0])
		}
	}
	return starts
}

func (d donor) mirrored() donor {
	d.pieces = slices.Clone(d.pieces)
	for i, piece := range d.pieces {
		d.pieces[i] = oppositeSigns.Replace(piece)
	}
	return d
}

// indexes reports whether an unknown is the whole of an index, or of a bound of a slice, somewhere.
func (d donor) indexes(unknown int) bool {
	for i, slot := range d.slots {
		opens := strings.HasSuffix(d.pieces[i], "[") || strings.HasSuffix(d.pieces[i], ":")
		if slot == unknown && opens && strings.IndexAny(d.pieces[i+1], ":]") == 0 {
			return true
		}
	}
	return false
}

// bare names a type the same in every package.
func bare(t types.Type) string {
	if list, ok := types.Unalias(t).(*types.Slice); ok {
		return "[]" + bare(list.Elem())
	}
	return types.TypeString(types.Unalias(t), func(*types.Package) string { return "" })
}

// A fitting gives each unknown of a donor one of the solution's terms.
type fitting struct {
	terms []*term
	score int
}

func byScore(a, b fitting) int { return b.score - a.score }

func (d donor) text(f fitting) string {
	text := d.pieces[0]
	for i, slot := range d.slots {
		text += fitted(f.terms[slot].text, f.terms[slot].prec, token.HighestPrec) + d.pieces[i+1]
	}
	return text
}

// isIdle reports whether a fitting has a part that no input changes, as len(s)-len(s) or len(s) < 0.
func (d donor) isIdle(f fitting) bool {
	if !slices.ContainsFunc(f.terms, func(t *term) bool { return t.length }) {
		return false
	}
	whole, err := parser.ParseExpr(d.text(f))
	return err == nil && source.Any(whole, func(e *ast.BinaryExpr) bool {
		x, y := types.ExprString(e.X), types.ExprString(e.Y)
		_, isLength := e.X.(*ast.CallExpr)
		return x == y && e.Op != token.MUL || isLength && y == "0" && (e.Op == token.LSS || e.Op == token.GEQ)
	})
}

// familiarity is high for a fitting that reads an element which the solution itself reads,
// and for one that has a counter and the start of its loop where the donor has.
func (l *lister) familiarity(d donor, f fitting) int {
	const bonus = 4
	text := d.text(f)
	score := trial.Bit(slices.ContainsFunc(l.lookups, func(e *ast.IndexExpr) bool { return strings.Contains(text, l.Text(e)) }))
	for i, counter := range d.unknowns {
		start := slices.IndexFunc(d.unknowns, func(u unknown) bool { return u.name == counter.start })
		score += trial.Bit(start >= 0 && f.terms[start].text == l.starts[f.terms[i].vars[0].Pos()])
	}
	return bonus * score
}

// borrowed returns the donors, fitted to a scope in the likeliest ways that use a newly declared variable.
func (l *lister) borrowed(sc *scope, declared []*types.Var) (terms []term) {
	for _, d := range l.donors {
		fittings := slices.DeleteFunc(l.fittings(d, sc), func(f fitting) bool {
			return !slices.ContainsFunc(f.terms, func(t *term) bool { return t.namesAny(declared) })
		})
		for i, f := range fittings {
			fittings[i].score += l.familiarity(d, f)
		}
		slices.SortStableFunc(fittings, byScore)
		for _, f := range fittings[:min(len(fittings), fittingsPerScope, max(0, mostBorrowed-l.borrowings))] {
			if d.isIdle(f) {
				continue
			}
			t := term{text: d.text(f), typ: types.Typ[types.Bool], prec: d.prec, rank: 1, borrowed: true}
			if entry, ok := strings.CutSuffix(t.text, d.test); ok && d.entry != nil {
				t.tested = &term{text: entry, typ: d.entry, prec: token.HighestPrec}
			}
			for _, slot := range d.slots {
				t.vars = append(t.vars, f.terms[slot].vars...)
				if f.terms[slot].length && d.prec <= token.LAND.Precedence() && len(d.unknowns) > 3 {
					t.rank, t.borrowed = 3, false // so many parts, fitted with lengths, seldom keep their meaning
				}
			}
			terms, l.borrowings = append(terms, t), l.borrowings+1
		}
	}
	return terms
}

// fittings returns the best ways to fit d, best first.
func (l *lister) fittings(d donor, sc *scope) []fitting {
	const beam = 60
	fittings := []fitting{{}}
	for i, u := range d.unknowns {
		var longer []fitting
		for _, t := range sc.terms {
			if t.prec < token.UnaryPrec || bare(t.typ) != u.typ || d.indexes(i) && !l.mayIndex(t, sc) || isFunc(t.typ) && t.text != u.name {
				continue
			}
			for _, f := range fittings {
				if !slices.Contains(f.terms, t) {
					longer = append(longer, fitting{append(slices.Clip(f.terms), t), f.score + likeness(u, t, sc)})
				}
			}
		}
		slices.SortStableFunc(longer, byScore)
		fittings = longer[:min(len(longer), beam)]
	}
	return fittings
}

// mayIndex reports whether t is a variable, the end of a path, or what the solution itself has as an index.
func (l *lister) mayIndex(t *term, sc *scope) bool {
	return t.text == t.vars[0].Name() || slices.ContainsFunc(l.lookups, func(e *ast.IndexExpr) bool { return l.Text(e.Index) == t.text }) ||
		slices.ContainsFunc(l.pathEnds(sc), func(end *term) bool { return end.text == t.text })
}

// likeness is high for a term that is likely to play an unknown's part: one of that name, and one that was declared lately.
func likeness(u unknown, t *term, sc *scope) int {
	const lately = 4
	score := lately - min(lately, len(sc.vars)-1-slices.Index(sc.vars, t.vars[0])) - 2*t.rank - trial.Bit(t.length)
	if t.text == u.name || strings.HasSuffix(t.text, "."+u.name) {
		score += lately
	}
	return score
}

// largestSmall sets the bounds of a problem apart from its everyday numbers.
const largestSmall = 200

// borrowLiterals notes the texts and numbers that a mistyped one may have been meant to be.
func (l *lister) borrowLiterals() {
	for _, p := range l.Right {
		for _, e := range source.Every[ast.Expr](p) {
			literal, isLiteral := e.(*ast.BasicLit)
			if k, ok := constantIn(p, e); ok && (isLiteral || k > largestSmall && k < math.MaxInt) {
				if !slices.Contains(l.numbers, k) && !slices.Contains(l.rightNumbers, k) {
					l.rightNumbers = append(l.rightNumbers, k)
				}
			} else if isLiteral && literal.Kind == token.STRING && !slices.Contains(l.texts, literal.Value) && !slices.Contains(l.rightTexts, literal.Value) {
				l.rightTexts = append(l.rightTexts, literal.Value)
			}
		}
	}
}
