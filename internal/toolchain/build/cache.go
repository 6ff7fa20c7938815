package build

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/cache"
)

// The cache needs neither index nor lock, because a file in it appears whole,
// never changes, and comes after the archives that it imports:
//
//	go-HASH.json           where a go command keeps its tools
//	COMPILER/std/PATH.a    copies, which outlive go clean -cache
//	COMPILER/HASH/PATH.a   the worker's packages, by the hash of their source
//	COMPILER/recent/HASH   the latest packages and workers, for a solution that is checked, tried or traced again
const cacheName = "build"

// noDWARF leaves out what only a debugger reads. The linker would spend a tenth of its time on loading it.
const noDWARF = "-dwarf=false"

func archiveFile(dir, importPath string) string {
	return filepath.Join(dir, url.PathEscape(importPath)+".a")
}

// loadStandard makes the standard packages among paths available, and passes over the other paths.
func (c *compiler) loadStandard(ctx context.Context, dir string, paths []string) error {
	c.loadArchives(dir) // which need not exist yet
	missing := c.lacking(paths)
	if len(missing) == 0 {
		return nil
	}
	if err := c.fetch(ctx, dir, missing); err != nil {
		return err
	}
	return c.loadArchives(dir)
}

// lacking returns the standard packages among paths that c has no archive of.
func (c *compiler) lacking(paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		return path == "unsafe" || c.archives[path] != "" || !c.isStandard(path)
	})
}

func (c *compiler) loadArchives(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".a"); ok {
			path, _ := url.PathUnescape(name)
			c.archives[path] = filepath.Join(dir, entry.Name())
		}
	}
	return err
}

// isStandard reports whether path names a folder of the standard library that is open to all.
func (in installation) isStandard(path string) bool {
	elements := strings.Split(path, "/")
	return fs.ValidPath(path) && !strings.ContainsAny(path, `.\`) &&
		elements[0] != "cmd" && elements[0] != "vendor" && !slices.Contains(elements, "internal") &&
		exists(filepath.Join(in.Root, "src", path))
}

// fetch has the go command compile standard packages, and copies them and all that they import to dir.
func (in installation) fetch(ctx context.Context, dir string, paths []string) error {
	// With -e, a folder that holds no package is left for the importing file to answer for.
	args := append([]string{"list", "-gcflags=all=" + noDWARF, "-e", "-export", "-deps", "-f", "{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}"}, paths...)
	// A go command that is interrupted leaves its work folder behind.
	work, err := tempDir("kata-go-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	cmd := in.command(ctx, in.Root, filepath.Join(in.Root, "bin", executable("go")), args...)
	cmd.Env = append(cmd.Env, "GOTMPDIR="+work)
	cancelAsGroup(cmd)
	listing, err := output(ctx, cmd)
	if err != nil {
		return fmt.Errorf("compiling the standard library: %w", err)
	}
	for line := range strings.Lines(string(listing)) {
		if path, export, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			if err := keep(archiveFile(dir, path), export); err != nil {
				return err
			}
		}
	}
	return nil
}

func sourceDigest(units []unit) string {
	var texts []string
	for _, u := range units {
		texts = append(texts, fmt.Sprintln(u.path, u.language, u.noInlining, len(u.texts)))
		for _, text := range u.texts {
			texts = append(texts, string(text))
		}
	}
	return digest(texts...)
}

// loadSupport makes the worker's packages available, and compiles those that dir lacks.
func (c *compiler) loadSupport(ctx context.Context, dir string, units []unit) error {
	for _, u := range units {
		archive := archiveFile(dir, u.path)
		if !exists(archive) {
			if err := c.compileTo(ctx, archive, u); err != nil {
				// Not %w: a CompileError would lay the blame on the caller's packages.
				return errors.Join(ctx.Err(), fmt.Errorf("compiling the worker with the Go in %s: %v", c.Root, err))
			}
		}
		c.archives[u.path] = archive
	}
	return nil
}

func (c *compiler) compileTo(ctx context.Context, archive string, u unit) error {
	dir, err := tempDir("kata-build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := c.compile(ctx, dir, u); err != nil {
		return err
	}
	return keep(archive, c.archives[u.path])
}

// keep copies a file into the cache, unless it is there already.
func keep(name, original string) error {
	if exists(name) {
		return nil
	}
	data, err := os.ReadFile(original)
	if err != nil {
		return err
	}
	return cache.Store(name, data)
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return fmt.Sprintf("%x", sum[:16])
}
