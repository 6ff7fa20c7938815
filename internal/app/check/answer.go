package check

import (
	"context"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/toolchain/source"
)

// AskReference returns the reference's answer to a legal input, for when the model
// has none. It is "" if the kata has no reference, or if that gives no answer either.
func (c Checker) AskReference(ctx context.Context, args value.Value) (value.Value, error) {
	if c.Reference == nil {
		return "", nil
	}
	_, binary, err := c.Build(ctx, []source.File{{Name: "solution.go", Data: c.Reference}})
	if binary == nil {
		return "", err
	}
	defer binary.Remove()
	c.Limit = max(c.Limit, judge.DefaultLimit) // a lower one is meant for the solution
	session := c.Session(ctx, binary)
	defer session.Caller.Close()
	reply, err := session.Caller.Call(judge.SolveFunc, session.Rules.Arguments(args)...)
	if err != nil || !reply.OK() {
		return "", err
	}
	return session.Rules.Answer(reply.Value), nil
}
