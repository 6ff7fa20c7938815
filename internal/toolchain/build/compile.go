package build

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"
)

// A compiler runs an installation's tools for one build.
type compiler struct {
	installation
	archives map[string]string // by the linker's path for a package
	renamed  map[string]string // that path, by the import path, for the packages of a batch
	origin   origin
	*scratch
}

func (c *compiler) linkPath(path string) string { return cmp.Or(c.renamed[path], path) }

// offers reports whether a package may import path. The cache also holds the standard library's inner packages.
func (c *compiler) offers(path string) bool {
	host, _, _ := strings.Cut(path, "/")
	return path == "unsafe" || c.archives[c.linkPath(path)] != "" && (strings.Contains(host, ".") || c.isStandard(path))
}

func notStandard(path string) error {
	return fmt.Errorf("cannot import %q: only the standard library is available", path)
}

// compileAll compiles units in order, but side by side as far as they do not import each other.
func (c *compiler) compileAll(ctx context.Context, units []unit) error {
	for len(units) > 0 {
		n := 1
		for n < len(units) && !units[n].importsAny(units[:n]) {
			n++
		}
		if err := c.compileApart(ctx, units[:n]); err != nil {
			return err
		}
		units = units[n:]
	}
	return nil
}

// compileApart gives each unit a folder and a compiler of its own. The error is that of the first unit at fault.
func (c *compiler) compileApart(ctx context.Context, units []unit) error {
	compilers, errs := make([]compiler, len(units)), make([]error, len(units))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, u := range units {
		compilers[i] = compiler{c.installation, maps.Clone(c.archives), c.renamed, c.origin.and(u.path), c.scratch}
		work.Go(func() error {
			own, err := os.MkdirTemp(c.dir, "unit-")
			if errs[i] = err; err == nil {
				errs[i] = compilers[i].compile(ctx, own, u)
			}
			return nil
		})
	}
	work.Wait()
	for _, one := range compilers {
		maps.Copy(c.archives, one.archives)
	}
	return cmp.Or(errs...)
}

// compile compiles u in dir and adds it to the archives.
func (c *compiler) compile(ctx context.Context, dir string, u unit) error {
	if err := c.checkImports(u); err != nil {
		return err
	}
	archive := archiveFile(dir, u.path)
	if err := c.produce(archive, c.origin, func() error { return c.runCompiler(ctx, dir, archive, u) }); err != nil {
		return err
	}
	c.archives[c.linkPath(u.path)] = archive
	return nil
}

func (c *compiler) runCompiler(ctx context.Context, dir, archive string, u unit) error {
	args := []string{"-o", archive, "-p", c.linkPath(u.path), "-lang=" + u.language, "-trimpath", dir, "-pack", "-complete", "-e", noDWARF}
	if u.noInlining {
		args = append(args, "-l", fmt.Sprint("-c=", runtime.GOMAXPROCS(0)))
	}
	for i, text := range u.texts {
		name := fmt.Sprintf("%d.go", i)
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o666); err != nil {
			return err
		}
		args = append(args, name)
	}
	printed, err := c.run(ctx, dir, "compile", args...)
	if err != nil {
		if found := parseDiagnostics(string(printed), dir); found != nil {
			return &CompileError{Package: u.path, Diagnostics: found}
		}
	}
	return err
}

func (c *compiler) checkImports(u unit) error {
	var found []Diagnostic
	for _, site := range u.imports {
		if !c.offers(site.path) {
			found = append(found, At(site.at, notStandard(site.path).Error()))
		}
	}
	if found != nil {
		return &CompileError{Package: u.path, Diagnostics: found}
	}
	return nil
}

// run runs a tool in dir with an import configuration of all the archives.
func (c *compiler) run(ctx context.Context, dir, tool string, args ...string) ([]byte, error) {
	var config []byte
	for path, archive := range c.archives {
		config = fmt.Appendf(config, "packagefile %s=%s\n", path, archive)
	}
	for path, renamed := range c.renamed {
		config = fmt.Appendf(config, "importmap %s=%s\n", path, renamed)
	}
	if err := os.WriteFile(filepath.Join(dir, "importcfg"), config, 0o666); err != nil {
		return nil, err
	}
	cmd := c.command(ctx, dir, c.tool(tool), append([]string{"-importcfg", "importcfg"}, args...)...)
	cmd.Env = append(cmd.Env, "GOGC=off", "GOMEMLIMIT=512MiB") // a tool is done before its garbage matters
	return output(ctx, cmd)
}
