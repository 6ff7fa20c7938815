// Package app holds what kata does, a method for each use case. It prints nothing.
//
// A use case that gives help on a kata names that help, mostly as it finds the
// kata through subject, so the policy of package help holds for all of them.
// The larger ones have packages of their own below this one.
package app

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/workspace"
)

// An App serves the current folder. Nothing is looked for until a use case asks.
type App struct {
	Warn func(message string) // is told of trouble that stops nothing
	Tell func(message string) // is told of what is done on the side, such as archiving a file

	files     fs.FS
	tools     *build.Toolchain
	now       func() time.Time
	workspace func() (*workspace.Workspace, error) // around the current folder
	catalog   func() *catalog.Catalog              // the built-in katas and the workspace's own
}

// New returns an App whose built-in katas, pages and judge are in files. Set its Warn and Tell.
func New(files fs.FS) *App {
	a := &App{files: files, tools: build.New(), now: time.Now}
	a.workspace = sync.OnceValues(func() (*workspace.Workspace, error) { return workspace.Find(".", files) })
	a.tools.Language = func() string {
		if w, err := a.workspace(); err == nil {
			return w.GoVersion()
		}
		return ""
	}
	a.catalog = sync.OnceValue(func() *catalog.Catalog {
		w, err := a.workspace()
		if err != nil {
			return catalog.Open(files)
		}
		var dirs []string
		for _, dir := range w.SpecDirs() {
			dirs = append(dirs, short(dir))
		}
		c := catalog.Open(files, dirs...)
		for _, e := range w.SealedExercises() {
			c.AddSealed(e.ID, short(e.Public), short(e.Cases))
		}
		return c
	})
	return a
}

// Catalog returns the built-in katas and the workspace's own.
func (a *App) Catalog() *catalog.Catalog { return a.catalog() }

// coach returns the coach of the workspace around the current folder.
func (a *App) coach() (*coach.Coach, error) {
	w, err := a.workspace()
	if err != nil {
		return nil, err
	}
	a.tellOfArchiving(w)
	return &coach.Coach{Workspace: w, Catalog: a.catalog(), Tools: a.tools, Now: a.now, Warn: a.Warn}, nil
}

func (a *App) tellOfArchiving(w *workspace.Workspace) {
	w.Superseded = func(to string) {
		a.Tell(fmt.Sprintf("Archived the earlier spec of %s as %s.", strings.TrimSuffix(filepath.Base(to), ".yaml"), short(to)))
	}
	w.Rescued = func(from, to string) { a.Tell(fmt.Sprintf("Archived your edited %s as %s.", short(from), short(to))) }
}

// CompleteProblems adds their type errors to the problems of every spec that err joins.
func (a *App) CompleteProblems(ctx context.Context, err error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		model.Explain(ctx, a.tools, err)
		return
	}
	for _, err := range joined.Unwrap() {
		a.CompleteProblems(ctx, err)
	}
}

// remedy is a line of an error that tells what to type.
func remedy(purpose string, command ...string) string {
	return "\n" + purpose + ": " + prose.Command(command...)
}

// short returns the shorter way to write path: as it is, or from the current folder.
func short(path string) string {
	here, err := os.Getwd()
	if err != nil {
		return path
	}
	if rel, err := filepath.Rel(here, path); err == nil && len(rel) < len(path) {
		return rel
	}
	return path
}

// fromHere returns dir as a path from the current folder, where there is one.
func fromHere(dir string) string {
	// The system follows .. from the real folder, not from a link to it.
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	target, _ := filepath.EvalSymlinks(dir)
	if rel, err := filepath.Rel(here, target); err == nil && filepath.IsAbs(target) {
		return rel
	}
	return dir
}
