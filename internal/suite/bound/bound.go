// Package bound holds the model's counted calls to the bound that a spec states.
package bound

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// timeLimit ends an expression that loops.
const timeLimit = 4 * time.Second

//go:embed functions.go.txt
var functions []byte

// A Claim is a spec, and cases that have its model's calls.
type Claim struct {
	Spec  *spec.Spec
	Cases []judge.Case
}

// Check tries all claims in one program. A bound that does not compile,
// fails or is exceeded comes as *spec.Problems. A spec that states none passes.
func Check(ctx context.Context, tools *build.Toolchain, claims ...Claim) error {
	claims = slices.DeleteFunc(slices.Clone(claims), func(c Claim) bool { return c.Spec.Complexity.Calls.Text == "" })
	if len(claims) == 0 {
		return nil
	}
	binary, err := compile(ctx, tools, claims)
	if err != nil {
		return err
	}
	defer binary.Remove()
	worker := judge.NewProcess(ctx, binary.Path, timeLimit)
	defer worker.Close()
	var errs []error
	for i, claim := range claims {
		errs = append(errs, claim.try(worker, funcName(i)))
	}
	return errors.Join(errs...)
}

func funcName(i int) string { return fmt.Sprintf("KataBound%d", i) }

func compile(ctx context.Context, tools *build.Toolchain, claims []Claim) (*build.Binary, error) {
	pkg := build.Package{
		Path: "kata.local/bound", Serve: map[string]string{},
		Files: []source.File{gen.Types(), {Name: "functions.go", Data: functions}},
	}
	byFile := map[string]Claim{}
	for i, claim := range claims {
		file, err := claim.file(funcName(i))
		if err != nil {
			return nil, err
		}
		pkg.Files, pkg.Serve[funcName(i)], byFile[file.Name] = append(pkg.Files, file), funcName(i), claim
	}
	binary, err := tools.Worker(ctx, pkg)
	if failed, ok := errors.AsType[*build.CompileError](err); ok {
		for _, d := range failed.Diagnostics {
			if claim, ok := byFile[filepath.Base(d.File)]; ok {
				message, _, _ := strings.Cut(d.Message, "\n")
				return nil, claim.fault("does not compile: %s; write an int expression over the arguments", message)
			}
		}
	}
	return binary, err
}

// file declares the bound as a function of the kata's parameters.
func (c Claim) file(name string) (source.File, error) {
	var params []string
	for _, p := range c.Spec.Signature.Params {
		params = append(params, p.Name+" "+p.Type.Go)
	}
	text := fmt.Appendf(nil, "package solution\nfunc %s(%s) int { return %s }\n", name, strings.Join(params, ", "), c.Spec.Complexity.Calls.Text)
	file := source.File{Name: name + ".go", Data: text}
	pkg, err := source.Parse([]source.File{file}, nil)
	if err != nil {
		return file, err
	}
	syntax := pkg.Syntax[0]
	return pkg.Apply([]source.Edit{source.AddImports(syntax, pkg.MissingImports(syntax)...)})[0], nil
}

// try reports the first case on which the bound does not hold.
func (c Claim) try(worker *judge.Process, name string) error {
	rules := c.Spec.Rules()
	for _, counted := range c.Cases {
		reply, err := worker.Call(name, rules.Arguments(counted.Args)...)
		switch {
		case err != nil:
			return err
		case !reply.OK():
			return c.fault("gives no result on %s; mend it", rules.ShowCall(counted.Args))
		case counted.Calls > reply.Value.Int():
			return c.fault("is %d on %s, where the model's calls number %d; raise it, or prune the search",
				reply.Value.Int(), rules.ShowCall(counted.Args), counted.Calls)
		}
	}
	return nil
}

func (c Claim) fault(format string, args ...any) error {
	return c.Spec.Fault(c.Spec.Complexity.Calls.Pos, "complexity.calls "+format, args...)
}
