package catalog

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/cachedir"
	"github.com/kata/kata/internal/golden"
	"github.com/kata/kata/internal/judge"
)

// Goldens returns the cases that a solution is judged on beside the examples.
// A built-in kata's are embedded. Another's are computed once and cached.
func (k *Kata) Goldens(ctx context.Context, t *build.Toolchain) (judge.Goldens, error) {
	if data, ok := k.embedded("testdata/cases.json"); ok {
		return judge.ParseGoldens(data)
	}
	file, err := k.cacheFile()
	if err != nil {
		return golden.Choose(ctx, t, k.Spec, golden.Seed)
	}
	cachedir.Use(filepath.Split(file))
	// The cache only saves time: an entry that is missing or cut short is computed
	// again, and one that cannot be written is no error.
	if data, err := os.ReadFile(file); err == nil {
		if goldens, err := judge.ParseGoldens(data); err == nil {
			return goldens, nil
		}
	}
	goldens, err := golden.Choose(ctx, t, k.Spec, golden.Seed)
	if err == nil && os.MkdirAll(filepath.Dir(file), 0o777) == nil {
		os.WriteFile(file, goldens.Marshal(), 0o666)
	}
	return goldens, err
}

// GoldensFrom is Goldens with the cases drawn from any seed.
func (k *Kata) GoldensFrom(ctx context.Context, t *build.Toolchain, seed uint64) (judge.Goldens, error) {
	if seed == golden.Seed {
		return k.Goldens(ctx, t)
	}
	return golden.Choose(ctx, t, k.Spec, seed)
}

// cacheFile depends on kata's version too, since another release may choose other cases.
func (k *Kata) cacheFile() (string, error) {
	dir, err := cachedir.Path("goldens")
	if err != nil {
		return "", err
	}
	var version string
	if info, ok := debug.ReadBuildInfo(); ok {
		version = info.Main.Version
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%s\n%s", version, k.YAML))
	return filepath.Join(dir, fmt.Sprintf("%s-%x.json", k.Spec.ID, key[:16])), nil
}
