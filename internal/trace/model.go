package trace

import (
	"context"
	"errors"
	"fmt"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// Model traces the spec's own search on args. Its lines are those of the worked level.
func Model(ctx context.Context, tools *build.Toolchain, s *spec.Spec, args value.Value, limits Limits) (*Trace, error) {
	worked, err := gen.Skeleton(s, spec.Worked)
	if err != nil {
		return nil, err
	}
	traced, path, err := gen.Traced(s)
	if err != nil {
		return nil, err
	}
	t := &Trace{Spec: s, Rules: s.Rules(), Model: true, Files: []source.File{{Name: "model.go", Data: worked}}, Path: path, Input: args, Limits: limits}
	probed := build.Package{Path: "kata.local/model", Files: []source.File{traced}, Serve: map[string]string{judge.SolveFunc: s.Signature.Name}}
	err = t.run(ctx, tools, probed, timeLimit)
	if _, ok := errors.AsType[*build.CompileError](err); ok {
		return nil, blame(ctx, tools, s, err)
	} else if err != nil {
		return nil, err
	}
	if t.Crash != nil {
		t.Crash.At = judge.Place{} // a line of the traced text, which no one sees
	}
	return t, nil
}

// blame returns the spec's own mistakes if it has any, as the likeliest reason that its traced model does not compile.
func blame(ctx context.Context, tools *build.Toolchain, s *spec.Spec, failure error) error {
	m, err := model.Build(ctx, tools, s)
	if err != nil {
		return err
	}
	m.Close()
	return fmt.Errorf("the traced model of %s does not compile: %v", s.ID, failure)
}
