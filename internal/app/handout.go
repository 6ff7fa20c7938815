package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/workspace"
)

// HandOutOptions say where and how to write a hand-out.
type HandOutOptions struct {
	Out   string
	Level spec.Level
	Seed  uint64
}

// HandedOut is what came of HandOut.
type HandedOut struct {
	Dir       string
	Exercises []coach.Step // each with its Kata and Started
}

// HandOut writes a module of exercises for other people.
func (a *App) HandOut(ctx context.Context, names []string, opt HandOutOptions) (HandedOut, error) {
	exercises, err := a.generateAll(ctx, names, opt)
	if err != nil {
		return HandedOut{}, err
	}
	w, err := workspace.Init(opt.Out, a.files)
	if err != nil {
		return HandedOut{}, err
	}
	a.tellOfArchiving(w)
	record, err := w.HandOut()
	if err != nil {
		return HandedOut{}, err
	}
	out := HandedOut{Dir: short(w.Root)}
	for _, e := range exercises {
		started, held, err := e.HandTo(w, record)
		if err != nil {
			return out, err
		}
		out.Exercises = append(out.Exercises, coach.Step{Kata: e.Kata, Started: nearby(started)})
		if started.Kept {
			a.warnOfKept(ctx, e.Kata.Spec, nearby(started), held)
		}
		if opt.Level != spec.Worked {
			a.warnOfSpoilers(w, e.Kata, started.Kept)
		}
	}
	kept, err := w.WriteReadme(record, coach.Contents(w, record))
	if kept {
		a.Tell(fmt.Sprintf("Kept %s, which somebody wrote or edited. For a new list of the exercises, move it away and run this again.", short(w.Readme())))
	}
	return out, err
}

// warnOfKept says where a kept solution falls short of the exercise that was asked for.
func (a *App) warnOfKept(ctx context.Context, s *spec.Spec, kept coach.Started, held coach.Held) {
	var problem string
	switch faults := a.compileErrors(ctx, s, kept.Dir); {
	case faults != nil:
		problem = fmt.Sprintf("the tests in %s do not compile against the solution that was kept there:\n%v", kept.Dir, faults)
	case held == coach.Edited:
		problem = fmt.Sprintf("the solution in %s was edited, so the new skeleton was not written", kept.Dir)
	case held == coach.Unrecorded:
		problem = fmt.Sprintf("no record tells whether the solution in %s was edited, so the new skeleton was not written", kept.Dir)
	default:
		return
	}
	a.Warn(fmt.Sprintf("%s\nFor the skeleton at level %s, move the solution out of %s and run this again.", problem, kept.Level, kept.Dir))
}

// compileErrors returns why the solution in dir does not build as one of s. It is nil too if that cannot be told.
func (a *App) compileErrors(ctx context.Context, s *spec.Spec, dir string) *build.CompileError {
	files, err := solution.Read(dir)
	if err != nil {
		return nil
	}
	r, binary, err := check.Checker{Spec: s, Tools: a.tools}.Build(ctx, files)
	if binary != nil {
		binary.Remove()
	} else if err == nil {
		return &build.CompileError{Diagnostics: r.Errors}
	}
	return nil
}

// warnOfSpoilers names what the folder held before, and whoever gets it should not see.
func (a *App) warnOfSpoilers(w *workspace.Workspace, k *catalog.Kata, keptSolution bool) {
	id := k.Spec.ID
	paths := w.Spoilers(id)
	if catalog.Open(a.files, w.ProblemsDir()).Own(id) {
		paths = append(paths, w.ProblemsDir())
	} else if file, _ := filepath.Abs(k.Spec.File); !k.BuiltIn() && strings.HasPrefix(file, w.Root+string(filepath.Separator)) && !slices.Contains(paths, file) {
		paths = append(paths, file)
	}
	if keptSolution {
		paths = append(paths, w.Dir(id))
	}
	for _, path := range paths {
		a.Warn(fmt.Sprintf("%s may give %s away; for a clean hand-out, use a new folder", short(path), id))
	}
}

// generateAll makes every exercise before any is written, so that one bad spec leaves no half of a module.
func (a *App) generateAll(ctx context.Context, names []string, opt HandOutOptions) ([]*coach.Exercise, error) {
	katas, err := a.subjects(names, help.HandOut)
	if err != nil {
		return nil, err
	}
	var exercises []*coach.Exercise
	for _, k := range katas {
		goldens, err := k.GoldensFrom(ctx, a.tools, opt.Seed)
		if err != nil {
			return nil, err
		}
		e, err := coach.HandOut(k.Kata, opt.Level, goldens, opt.Seed)
		if err != nil {
			return nil, err
		}
		exercises = append(exercises, e)
	}
	return exercises, nil
}
