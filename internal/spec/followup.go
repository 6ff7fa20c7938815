package spec

import "gopkg.in/yaml.v3"

// Complexity says what the search costs. An absent one has no Time.
type Complexity struct {
	Time, Space, Why string
	Calls            Code // over the arguments: the most calls that the model may make
}

// A FollowUp is a question that an interviewer would ask next, with its answer.
type FollowUp struct{ Ask, Answer string }

func (r *reader) complexity(n *yaml.Node) Complexity {
	f := r.mapping(n, "complexity", "time", "space", "why", "calls")
	r.require(n, f, "complexity.", "time", "space", "why")
	return Complexity{
		Time: r.line(f["time"], "complexity.time"), Space: r.line(f["space"], "complexity.space"),
		Why: r.line(f["why"], "complexity.why"), Calls: r.code(f["calls"], "complexity.calls", expression),
	}
}

func (r *reader) followUps(n *yaml.Node) (all []FollowUp) {
	for _, item := range list(n) {
		if item.Kind != yaml.MappingNode {
			r.fail(posOf(item), "a follow-up has no keys; write ask: QUESTION, and under it answer: ANSWER")
			continue
		}
		f := r.mapping(item, "a follow-up", "ask", "answer")
		r.require(item, f, "followups.", "ask", "answer")
		all = append(all, FollowUp{r.line(f["ask"], "followups.ask"), r.line(f["answer"], "followups.answer")})
	}
	return all
}
