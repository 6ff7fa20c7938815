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
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/kata/kata/internal/toolchain/cache"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Toolchain builds with the Go that is on PATH. It is safe for concurrent
// use, also by several processes.
type Toolchain struct {
	// Language, if set, returns the go line of the go.mod that every Package is to be compiled under, or "" for none.
	Language func() string

	batch *batch // nil unless it is Batched

	filling sync.Mutex           // spares goroutines from filling the cache side by side
	opened  map[string]*compiler // by the root of the cache, if it is Batched
}

// New returns a Toolchain. It does not look for Go until it is used.
func New() *Toolchain { return new(Toolchain) }

// A Package is part of a worker. It may import the standard library,
// the packages of judge.WorkerSources and the Packages before it.
type Package struct {
	Path  string            // an import path whose first element has a dot
	Files []source.File     // of any package but main
	Serve map[string]string // by the worker's name for a function, a Go expression for it that needs no import

	NoInlining bool // for code full of closures, which then compiles in less than half the time
}

// A Binary is a built worker. It must be started by its Path.
type Binary struct {
	Path string
	*scratch
}

// Worker builds a program that serves the functions of pkgs. If a package is at
// fault, the error is a *CompileError with all that is wrong in the first such.
// Diagnostics and tracebacks name files by File.Name, or as line directives say.
func (t *Toolchain) Worker(ctx context.Context, pkgs ...Package) (*Binary, error) {
	root, err := cache.Path(cacheName)
	if err != nil {
		return nil, err
	}
	return withCache(ctx, root, func(root string) (*Binary, error) {
		d, err := t.compile(ctx, root, pkgs)
		if err != nil {
			return nil, err
		}
		defer d.Remove()
		return t.Link(ctx, d)
	})
}

// A Draft is some packages of a worker, compiled apart from the rest.
type Draft struct {
	*compiler
	units []unit
}

// Compile is the first half of Worker, and Link the second.
func (t *Toolchain) Compile(ctx context.Context, pkgs ...Package) (*Draft, error) {
	root, err := cache.Path(cacheName)
	if err != nil {
		return nil, err
	}
	return t.compile(ctx, root, pkgs)
}

func (t *Toolchain) compile(ctx context.Context, root string, pkgs []Package) (d *Draft, err error) {
	d = &Draft{units: unitsOf(pkgs)}
	if d.compiler, err = t.open(ctx, root, importsOf(d.units...)); err != nil {
		return nil, err
	}
	d.renamed = t.batch.rename(d.units)
	if t.Language != nil {
		for i := range d.units {
			d.units[i].language = d.language(t.Language())
		}
	}
	if d.origin = d.origin.and(sourceDigest(d.units)); t.batch != nil {
		d.origin = origin{}
	}
	if d.scratch, err = newScratch(); err != nil {
		return nil, err
	}
	if err := d.compileAll(ctx, d.units); err != nil {
		d.Remove()
		return nil, err
	}
	return d, nil
}

// Importer returns an importer of all that a Package may import from outside
// its worker. The importer is for one goroutine.
func (t *Toolchain) Importer(ctx context.Context) (types.Importer, error) {
	root, err := cache.Path(cacheName)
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
// Only a batch keeps it in memory, so a long-lived Toolchain notices a new Go or an emptied cache.
func (t *Toolchain) open(ctx context.Context, root string, imports []string) (_ *compiler, err error) {
	t.filling.Lock()
	defer t.filling.Unlock()
	c := t.opened[root]
	if c == nil || len(c.lacking(imports)) > 0 {
		if c, err = openCache(ctx, root, imports); err != nil {
			return nil, err
		}
	}
	if t.batch != nil {
		t.opened[root] = c
	}
	return &compiler{installation: c.installation, archives: maps.Clone(c.archives), origin: c.origin}, nil
}

func openCache(ctx context.Context, root string, imports []string) (*compiler, error) {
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
	cache.Use(root, install.id)
	cache.Use(dir, "std", "recent", release)
	if err := c.loadStandard(ctx, filepath.Join(dir, "std"), slices.Concat(imports, importsOf(support...))); err != nil {
		return nil, err
	}
	if err := c.loadSupport(ctx, filepath.Join(dir, release), support); err != nil {
		return nil, err
	}
	c.origin = origin{cache.Recent{Dir: filepath.Join(dir, "recent"), Bytes: recentBytes}, release}
	return c, nil
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}
