package work

import (
	"context"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// Most models explode at once without a rule, so little is spent on each. Order, and the
// method of the reference, tell only on rare inputs. Those are climbed past the budget,
// as a learner may write the model's search in fewer steps.
var (
	forRule   = effort{call: Budget / 5, total: 25_000_000, stall: 8_000_000}
	forOrder  = effort{call: 3 * Budget, total: 1_200_000_000, stall: 100_000_000}
	forMethod = effort{call: 4 * Budget, total: 1_500_000_000, stall: 25_000_000}
)

// An input tells nothing unless a weakened model takes this many times the steps that it needs.
const tellingWaste = 10

// A weakling is a program that lacks one of the kata's economies.
type weakling struct {
	name string
	effort
}

// Telling returns easy inputs on which pruning matters: one for each rule of the model,
// for its sorting, and for whatever the reference does better. ref may be nil.
func Telling(ctx context.Context, tools *build.Toolchain, s *spec.Spec, ref []byte, cases []judge.Case) (inputs []value.Value, err error) {
	m, err := withYardsticks(ctx, tools, s, ref)
	if err != nil {
		return nil, err
	}
	weaklings := m.addWeaklings()
	if weaklings == nil {
		return nil, nil
	}
	if err := m.start(ctx, tools); err != nil {
		return nil, err
	}
	defer m.Close()
	from := starts(s, cases)
	for _, w := range weaklings {
		trials, err := m.climb(w.name, inputs, from, w.effort)
		if err != nil {
			return nil, err
		}
		if len(trials) > 0 && trials[0].waste() >= tellingWaste && !slices.Contains(inputs, trials[0].args) {
			inputs = append(inputs, trials[0].args)
		}
	}
	slices.Reverse(inputs) // the last were climbed highest, and a glance may not reach them all
	return inputs, nil
}

// addWeaklings adds the model without each of its rules in turn, and without its sorting,
// as far as these compile. Their answers may be wrong: only their work counts.
// Beside a reference, the model itself is one more.
func (m *Meter) addWeaklings() (added []weakling) {
	add := func(p *source.Package, e effort) {
		name := fmt.Sprint("weakling", len(added))
		m.add(name, p, m.spec.Signature.Name+"(%s)")
		added = append(added, weakling{name, e})
	}
	for _, s := range lessOneRule(m.spec) {
		if p, err := m.worked(s); err == nil {
			add(p, forRule)
		}
	}
	if edits := unsorting(m.model); edits != nil {
		if p, err := m.load(m.model.Apply(edits)...); err == nil {
			add(p, forOrder)
		}
	}
	if m.hasReference {
		added = append(added, weakling{model, forMethod})
	}
	return added
}

func lessOneRule(s *spec.Spec) (variants []*spec.Spec) {
	for i := range s.Choices.Stop {
		variant := *s
		variant.Choices.Stop = without(s.Choices.Stop, i)
		variants = append(variants, &variant)
	}
	for i := range s.Choices.Skip {
		variant := *s
		variant.Choices.Skip = without(s.Choices.Skip, i)
		variants = append(variants, &variant)
	}
	return variants
}

// without switches a rule off. A condition stays in the code, as it may hold the only use of a variable.
func without(rules []spec.Rule, i int) []spec.Rule {
	rules = slices.Clone(rules)
	if rules[i].When.Text == "" {
		return slices.Delete(rules, i, i+1)
	}
	rules[i].When.Text = "false && (" + rules[i].When.Text + ")"
	return rules
}

// unsorting returns the edits that leave p's data in the order given, or nil if p does not sort.
func unsorting(p *source.Package) (edits []source.Edit) {
	sorts := false
	for n := range ast.Preorder(p.Syntax[0]) {
		switch n := n.(type) {
		case *ast.ExprStmt:
			name := callee(p, n.X)
			inPlace := strings.HasPrefix(name, "sort.") || strings.HasPrefix(name, "slices.Sort")
			if sorts = sorts || inPlace; inPlace || name == "slices.Reverse" {
				edits = append(edits, source.Insert(n.Pos(), "if false { "), source.Insert(n.End(), " }"))
			}
		case *ast.CallExpr:
			if strings.HasPrefix(callee(p, n), "slices.Sorted") {
				sorts = true
				edits = append(edits, source.Edit{Pos: n.Pos(), End: n.Lparen, Text: "slices.Collect"}, source.Edit{Pos: n.Args[0].End(), End: n.Rparen})
			}
		}
	}
	if !sorts {
		return nil
	}
	return edits
}

// callee returns the full name of the function of another package that e calls, or "".
func callee(p *source.Package, e ast.Expr) string {
	if call, ok := e.(*ast.CallExpr); ok {
		if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
			if f, ok := p.Info.Uses[selector.Sel].(*types.Func); ok {
				return f.FullName()
			}
		}
	}
	return ""
}
