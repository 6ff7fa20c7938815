package work

import "github.com/kata/kata/internal/judge/value"

// longestInput is the most bytes in an easy input. A search that explodes does so on a
// short one, which a learner can read; sheer length makes sound solutions slow too.
const longestInput = 600

// A need is the work that an input takes at best, as far as kata knows.
type need struct {
	easy  bool // and legal
	steps int
}

// need measures args with the better of the model and the reference.
func (m *Meter) need(args value.Value) (n need, err error) {
	n, known := m.needs[args]
	if known || len(args) > longestInput {
		return n, nil
	}
	if legal, err := m.legal(args); !legal {
		m.needs[args] = n
		return n, err
	}
	n.steps = Easy
	for _, name := range m.yardsticks() {
		c, err := m.count(name, args, n.steps)
		if err != nil {
			return n, err
		}
		if c.finished() {
			n = need{easy: true, steps: c.Steps}
		}
	}
	m.needs[args] = n
	return n, nil
}

func (m *Meter) yardsticks() []string {
	if m.hasReference {
		return []string{reference, model}
	}
	return []string{model}
}

// legal reports whether args are within the limits and meet where, and that in few steps.
func (m *Meter) legal(args value.Value) (bool, error) {
	if inside := m.spec.Outside(args) == ""; !inside || m.spec.Where.Text == "" {
		return inside, nil
	}
	c, err := m.count(where, args, yardstickBudget)
	return err == nil && c.finished(), err
}
