// Regen rewrites the generated files beside the references in solutions/, for
// the katas named or for all. Run it from the root of the repository:
//
//	go run ./internal/suite/regen [ID...]
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
)

func main() {
	log.SetFlags(0)
	ids := os.Args[1:]
	if len(ids) == 0 {
		files, _ := filepath.Glob("problems/*.yaml")
		for _, file := range files {
			ids = append(ids, strings.TrimSuffix(filepath.Base(file), ".yaml"))
		}
	}
	if len(ids) == 0 {
		log.Fatal("there are no specs in problems/; run regen from the root of the repository")
	}
	tools, errs := build.New(), make([]error, len(ids))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, id := range ids {
		group.Go(func() error {
			errs[i] = regenerate(context.Background(), tools, id)
			return errs[i]
		})
	}
	if group.Wait() != nil {
		log.Fatal(errors.Join(errs...))
	}
}

func regenerate(ctx context.Context, tools *build.Toolchain, id string) error {
	name := filepath.Join("problems", id+".yaml")
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	s, err := spec.Load(name, data)
	if err != nil {
		return model.Explain(ctx, tools, err)
	}
	reference, err := os.ReadFile(filepath.Join("solutions", id, "solution.go"))
	if err != nil && !errors.Is(err, os.ErrNotExist) { // a new kata's suite may come first
		return err
	}
	goldens, err := golden.Make(ctx, tools, s, reference)
	if err != nil {
		return err
	}
	files, err := gen.Suite(s, goldens, "github.com/kata/kata/solutions")
	if err != nil {
		return err
	}
	for _, file := range files {
		path := filepath.Join("solutions", id, file.Name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, file.Data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
