package trial

// ImportPath is how a switched package imports this one.
const ImportPath = "github.com/kata/kata/internal/judge/trial"

// Generated code uses these names, as a solution may give the predeclared ones another meaning.
type (
	Int    = int
	Switch = int32
	Funcs  = []any
)

// Terms evaluates the expressions that are in scope at a site, by number. A truth value is 0 or 1.
type Terms func(term int) int

// NoTerm is the number of the term that is always 0.
const NoTerm = 0

// An Op compares or joins two numbers.
type Op int

// The comparisons.
const (
	Equal Op = iota
	NotEqual
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
)

// The ways, other than a sum, to join the number that was written with a Formula's.
const (
	Times Op = GreaterOrEqual + 1 + iota
	Over
	Rest
	And
	Or
	Most
	Least
)

// A Formula fills the hole of a variant. One variant with a hole stands for
// hundreds of edits, which keeps the build small.
type Formula struct {
	A, B    int // terms
	K       int
	Op      Op
	Written int // how many times a number takes the one that was written: 0 replaces it
}

// formulas holds the Formula of each site of the running candidate.
var formulas []Formula

func (terms Terms) of(term int) int {
	if term == NoTerm {
		return 0
	}
	return terms(term)
}

// Number fills a hole with A - B + K, and Written times what was written.
func Number(site, written int, terms Terms) int {
	if site == peers.site {
		peers.part(terms, func(f *Formula, a, b int) int { return f.number(written, a, b) })
	}
	f := &formulas[site]
	return f.number(written, terms.of(f.A), terms.of(f.B))
}

func (f *Formula) number(written, a, b int) int {
	n := a - b + f.K
	switch f.Op {
	case Times:
		return written * n
	case Over:
		return written / n
	case Rest:
		return written % n
	case And:
		return written & n
	case Or:
		return written | n
	case Most:
		return max(n, written)
	case Least:
		return min(n, written)
	}
	return f.Written*written + n
}

// Test fills a hole with A Op B + K.
func Test(site int, terms Terms) bool {
	if site == peers.site {
		peers.part(terms, func(f *Formula, a, b int) int { return Bit(f.holds(a, b)) })
	}
	f := &formulas[site]
	return f.holds(terms.of(f.A), terms.of(f.B))
}

// Compare fills a hole with a Op b + K.
func Compare(site, a, b int) bool {
	if site == peers.site {
		peers.part(nil, func(f *Formula, _, _ int) int { return Bit(f.holds(a, b)) })
	}
	return formulas[site].holds(a, b)
}

func (f *Formula) holds(a, b int) bool {
	switch b += f.K; f.Op {
	case Equal:
		return a == b
	case NotEqual:
		return a != b
	case Less:
		return a < b
	case LessOrEqual:
		return a <= b
	case Greater:
		return a > b
	}
	return a >= b
}

// Bit makes a term of a truth value.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// A Setting turns one site to one of its variants. Variant 0 is the code as it was written.
type Setting struct {
	Site, Variant int
	Formula
}

// A Candidate is one of a Bench's functions, with some sites turned.
type Candidate struct {
	Func     int
	Settings []Setting
	Late     int // for Follow: if not 0, the first setting is a watch, and the others wait for that pass through it
}

// Numbers returns c as it travels to a worker.
func (c Candidate) Numbers() []int {
	numbers := []int{c.Func, c.Late}
	for _, s := range c.Settings {
		numbers = append(numbers, s.Site, s.Variant, s.A, s.B, s.K, int(s.Op), s.Written)
	}
	return numbers
}

func candidateOf(numbers []int) Candidate {
	c := Candidate{Func: numbers[0], Late: numbers[1]}
	for n := numbers[2:]; len(n) > 0; n = n[7:] {
		c.Settings = append(c.Settings, Setting{n[0], n[1], Formula{n[2], n[3], n[4], Op(n[5]), n[6]}})
	}
	return c
}
