// Package build turns Go source into worker programs. It is the only caller of
// the Go toolchain.
//
// A learner waits for every build, and the go command spends most of its time
// finding out that little has changed. So this package runs the compiler and the
// linker itself, against archives that it keeps in the user's cache folder, and
// turns to the go command only for a standard package that it has not met yet.
// It needs no module and no checkout.
package build

import (
	"context"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/kata/kata/internal/cachedir"
	"github.com/kata/kata/internal/source"
)

// A Toolchain builds with the Go that is on PATH. It is safe for concurrent
// use, also by several processes.
type Toolchain struct {
	filling sync.Mutex // spares goroutines from filling the cache side by side
}

// New returns a Toolchain. It does not look for Go until it is used.
func New() *Toolchain { return new(Toolchain) }

// A Package is part of a worker. It may import the standard library,
// internal/worker, internal/value, internal/probe and the Packages before it.
type Package struct {
	Path  string            // an import path whose first element has a dot
	Files []source.File     // of any package but main
	Serve map[string]string // by the worker's name for a function, a Go expression for it that needs no import
}

// A Binary is a built worker.
type Binary struct {
	Path string
}

// Remove deletes the program. Close its processes first.
func (b *Binary) Remove() { os.RemoveAll(filepath.Dir(b.Path)) }

// Worker builds a program that serves the functions of pkgs. If a package is at
// fault, the error is a *CompileError with all that is wrong in the first such.
// Diagnostics and tracebacks name files by File.Name, or as line directives say.
func (t *Toolchain) Worker(ctx context.Context, pkgs ...Package) (*Binary, error) {
	root, err := cachedir.Path(cacheName)
	if err != nil {
		return nil, err
	}
	units := program(pkgs)
	return withCache(ctx, root, func(root string) (*Binary, error) { return t.build(ctx, root, units) })
}

func (t *Toolchain) build(ctx context.Context, root string, units []unit) (_ *Binary, err error) {
	c, err := t.open(ctx, root, importsOf(units...))
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "kata-build-")
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			os.RemoveAll(dir)
		}
	}()
	if err := c.compileAll(ctx, dir, units); err != nil {
		return nil, err
	}
	binary := &Binary{Path: filepath.Join(dir, executable("worker"))}
	if err := c.link(ctx, dir, binary.Path); err != nil {
		return nil, err
	}
	return binary, nil
}

// Importer returns an importer of all that a Package may import from outside
// its worker. The importer is for one goroutine.
func (t *Toolchain) Importer(ctx context.Context) (types.Importer, error) {
	root, err := cachedir.Path(cacheName)
	if err != nil {
		return nil, err
	}
	c, err := t.open(ctx, root, nil)
	if err != nil {
		return nil, err
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		if c.archives[path] == "" {
			fuller, err := t.open(ctx, root, []string{path})
			if err != nil {
				return nil, err
			}
			c = fuller
		}
		if !c.offers(path) {
			return nil, notStandard(path)
		}
		return os.Open(c.archives[path])
	}), nil
}

// open returns a compiler that has the worker's archives, and those of the standard packages among imports.
// It keeps nothing in memory, so a long-lived Toolchain notices a new Go or an emptied cache.
func (t *Toolchain) open(ctx context.Context, root string, imports []string) (*compiler, error) {
	t.filling.Lock()
	defer t.filling.Unlock()
	install, err := findGo(ctx, root)
	if err != nil {
		return nil, err
	}
	support, err := supportUnits()
	if err != nil {
		return nil, err
	}
	c := &compiler{installation: install, archives: map[string]string{}}
	dir, release := filepath.Join(root, install.id), sourceDigest(support)
	cachedir.Use(root, install.id)
	cachedir.Use(dir, "std", release)
	if err := c.loadStandard(ctx, filepath.Join(dir, "std"), slices.Concat(imports, importsOf(support...))); err != nil {
		return nil, err
	}
	return c, c.loadSupport(ctx, filepath.Join(dir, release), support)
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}
