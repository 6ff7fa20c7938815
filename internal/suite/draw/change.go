package draw

import (
	"cmp"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// Changed yields, without end, arguments that are a small change or two away from
// one of around. They depend on seed alone, may repeat, and may break the limits.
func Changed(s *spec.Spec, seed uint64, around []value.Value) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		rng := rand.New(rand.NewPCG(seed, 1))
		for len(around) > 0 && len(s.Signature.Params) > 0 {
			args := around[rng.IntN(len(around))]
			c := changer{drawer: &drawer{rng: rng, size: rng.IntN(maxSize + 1)}, whole: args}
			items := s.Rules().Arguments(args)
			for range 1 + rng.IntN(2) {
				i := c.pickArgument(items)
				p := s.Signature.Params[i]
				items[i] = c.change(p.Type, s.Inputs[p.Name], items[i])
			}
			if !yield(Input{Args: value.Object(s.Signature.Names(), items), Size: c.size, Seed: rng.Uint64()}) {
				return
			}
		}
	}
}

// A changer makes small changes to the arguments of one input.
type changer struct {
	*drawer
	whole value.Value // the input, to borrow from
}

// pickArgument favours the longer of two, which has more places to change.
func (c changer) pickArgument(items []value.Value) int {
	i, j := c.rng.IntN(len(items)), c.rng.IntN(len(items))
	if len(items[j]) > len(items[i]) {
		return j
	}
	return i
}

func (c changer) change(t *spec.Type, l spec.Limits, v value.Value) value.Value {
	switch t.Kind {
	case spec.Bool:
		return value.Value(strconv.FormatBool(v.IsZero()))
	case spec.Tree:
		return c.changeTree(l, v)
	case spec.String, spec.List:
		return c.changeList(t, l, v)
	case spec.Byte:
		return c.changeLetter(domainOf(t, l))
	}
	return c.changeNumber(t, l, v)
}

func (c changer) changeLetter(dom domain) value.Value {
	if letters := lettersIn(c.whole); len(letters) > 0 && !c.oneIn(3) {
		if letter := letters[c.rng.IntN(len(letters))]; slices.Contains([]rune(dom.alphabet), letter) {
			return value.String(string(letter))
		}
	}
	return dom.value(c.symbol(dom))
}

func (c changer) changeNumber(t *spec.Type, l spec.Limits, v value.Value) value.Value {
	dom := domainOf(t, l)
	switch numbers, roll := numbersIn(c.whole), c.rng.IntN(4); {
	case roll == 0:
		return dom.value(c.symbol(dom))
	case roll == 1 && len(numbers) > 0:
		return dom.nudged(numbers[c.rng.IntN(len(numbers))], 0)
	}
	steps := []int{-1, -1, -1, 1, 1, 1, -2, 2, -3, 3}
	return dom.nudged(v, steps[c.rng.IntN(len(steps))])
}

// nudged returns the symbol of dom that is nearest to a number of steps from number.
func (dom domain) nudged(number value.Value, steps int) value.Value {
	symbol := number.Int()
	if dom.kind == spec.Float {
		f, _ := strconv.ParseFloat(string(number), 64)
		symbol = int(math.Round(f * dom.steps()))
	}
	return dom.value(min(max(symbol+steps, dom.Lo), dom.Hi))
}

// numbersIn returns the numbers that v holds, at any depth.
func numbersIn(v value.Value) (numbers []value.Value) {
	if v[0] == '-' || '0' <= v[0] && v[0] <= '9' {
		return []value.Value{v}
	}
	for _, item := range v.Items() {
		numbers = append(numbers, numbersIn(item)...)
	}
	return numbers
}

// changeList changes a list or a string: one element, or which elements stand where.
func (c changer) changeList(t *spec.Type, l spec.Limits, v value.Value) value.Value {
	items, inner, element := elements(t, v), elementType(t), l.Element()
	if len(items) == 0 {
		return assemble(t, []value.Value{c.value(inner, element, usualLength.Hi)})
	}
	i, j := c.rng.IntN(len(items)), c.rng.IntN(len(items))
	switch roll := c.rng.IntN(10); {
	case roll < 4 || l.Columns != nil:
		items[i] = c.change(inner, l.At(i), items[i])
	case roll == 4 && inner.Kind == spec.Int && i != j: // which keeps the sum
		dom := domainOf(inner, element)
		items[i], items[j] = dom.nudged(items[i], 1), dom.nudged(items[j], -1)
	case roll < 7 && l.Cols != nil && element.Columns == nil:
		c.changeColumns(inner, element, items)
	default:
		order, added := c.reorder(len(items), lengthsOf(t, l))
		if items = arranged(items, order); added >= 0 && (l.Distinct || c.oneIn(2)) {
			items[added] = c.change(inner, element, items[added])
		}
	}
	return assemble(t, items)
}

// changeColumns rearranges all the rows of a grid alike.
func (c changer) changeColumns(row *spec.Type, l spec.Limits, rows []value.Value) {
	width := len(elements(row, rows[0]))
	if width == 0 {
		return
	}
	order, _ := c.reorder(width, lengthsOf(row, l))
	for i := range rows {
		if cells := elements(row, rows[i]); len(cells) == width {
			rows[i] = assemble(row, arranged(cells, order))
		}
	}
}

// reorder returns the places 0 to n-1 with one inserted again, dropped, or copied
// over another, or with two swapped. added is where a copy stands, or -1.
func (c changer) reorder(n int, allowed *spec.Range) (order []int, added int) {
	order = make([]int, n)
	for i := range order {
		order[i] = i
	}
	i, j := c.rng.IntN(n), c.rng.IntN(n)
	switch roll := c.rng.IntN(6); {
	case roll < 2 && allowed.Has(n+1):
		added = c.rng.IntN(n + 1)
		return slices.Insert(order, added, j), added
	case roll < 4 && allowed.Has(n-1):
		return slices.Delete(order, i, i+1), -1
	case roll%2 == 0:
		order[i] = j
		return order, i
	}
	order[i], order[j] = j, i
	return order, -1
}

func arranged(items []value.Value, order []int) []value.Value {
	picked := make([]value.Value, len(order))
	for i, at := range order {
		picked[i] = items[at]
	}
	return picked
}

// changeTree gives a node another value, a new parent or its children the other way round, or takes it out.
func (c changer) changeTree(l spec.Limits, v value.Value) value.Value {
	var root *node
	places := grow(&root, v.Items())
	if len(places) == 0 {
		return value.List(c.change(nodeType, l, "0"))
	}
	place := places[c.rng.IntN(len(places))]
	n := *place
	switch other := c.change(nodeType, l, n.val); c.rng.IntN(6) {
	case 0:
		n.left = &node{val: other, left: n.left}
	case 1:
		n.right = &node{val: other, right: n.right}
	case 2:
		n.left, n.right = n.right, n.left
	case 3:
		*place = cmp.Or(n.left, n.right)
	default:
		n.val = other
	}
	return root.value()
}
