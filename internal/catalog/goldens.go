package catalog

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/cache"
)

// Goldens returns the cases that a solution is judged on beside the examples.
// A built-in kata's are embedded, and a sealed one's were handed out. Another's are computed once and cached.
func (k *Kata) Goldens(ctx context.Context, t *build.Toolchain) (judge.Goldens, error) {
	if k.Spec.Sealed {
		return k.handedOut()
	}
	if data, ok := k.embedded("testdata/cases.json"); ok {
		return judge.ParseGoldens(data)
	}
	file, err := k.cacheFile()
	if err != nil {
		return golden.Make(ctx, t, k.Spec, nil)
	}
	cache.Use(filepath.Split(file))
	// The cache only saves time: an entry that is missing or cut short is computed
	// again, and one that cannot be written is no error.
	if data, err := os.ReadFile(file); err == nil {
		if goldens, err := judge.ParseGoldens(data); err == nil {
			return goldens, nil
		}
	}
	goldens, err := golden.Make(ctx, t, k.Spec, nil)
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
	reference, _ := k.Reference()
	return golden.Choose(ctx, t, k.Spec, reference, seed)
}

// cacheFile depends on kata's version too, since another release may choose other cases,
// and on the edition for builds that have no version.
func (k *Kata) cacheFile() (string, error) {
	dir, err := cache.Path("goldens")
	if err != nil {
		return "", err
	}
	var version string
	if info, ok := debug.ReadBuildInfo(); ok {
		version = info.Main.Version
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%s\n%d\n%s", version, golden.Edition, k.YAML))
	return filepath.Join(dir, fmt.Sprintf("%s-%x.json", k.Spec.ID, key[:16])), nil
}
