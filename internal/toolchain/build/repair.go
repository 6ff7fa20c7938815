package build

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/cache"
)

// withCache runs build on the cache in root. If it fails in a way that a damaged
// cache could explain, it runs again on an empty one, and that result stands.
func withCache(ctx context.Context, root string, build func(root string) (*Binary, error)) (*Binary, error) {
	binary, err := build(root)
	if !suspect(err) || ctx.Err() != nil {
		return binary, err
	}
	fresh, tempErr := tempDir("kata-cache-")
	if tempErr != nil {
		return nil, tempErr
	}
	defer os.RemoveAll(fresh)
	if binary, err = build(fresh); binary != nil {
		binary.keeping.Wait() // or its copy comes and goes in fresh while that is read and removed
	}
	if !suspect(err) {
		repair(root, fresh)
	}
	return binary, err
}

// suspect reports whether err may be the cache's fault. The compiler lays an unreadable archive at the door of the file that imports it.
func suspect(err error) bool {
	if fault, ok := errors.AsType[*CompileError](err); ok {
		return slices.ContainsFunc(fault.Diagnostics, func(d Diagnostic) bool { return strings.HasPrefix(d.Message, "could not import") })
	}
	return err != nil && !errors.Is(err, ErrNoGo)
}

// repair gives root the files of fresh. It deletes nothing, since other builds
// may be running. If it fails, the next build is slow again and no worse.
func repair(root, fresh string) {
	fs.WalkDir(os.DirFS(fresh), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		sound, err := os.ReadFile(filepath.Join(fresh, name))
		if kept, _ := os.ReadFile(filepath.Join(root, name)); err != nil || bytes.Equal(kept, sound) {
			return err
		}
		return cache.Store(filepath.Join(root, name), sound)
	})
}
