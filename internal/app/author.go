package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/app/verify"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
)

// NewSpec writes a starter spec. It returns its file, and the name by which other commands find it.
func (a *App) NewSpec(id string) (file, name string, err error) {
	starter, err := catalog.Starter(id)
	if err != nil {
		return "", "", err
	}
	if slices.Contains(a.catalog().IDs(), id) {
		return "", "", fmt.Errorf("there is a kata %s already; choose another id", id)
	}
	file, name = id+".yaml", id+".yaml"
	if w, err := a.workspace(); err == nil {
		file, name = short(filepath.Join(w.ProblemsDir(), file)), id
	} else if !errors.Is(err, workspace.ErrNone) {
		return "", "", err
	}
	return file, name, workspace.CreateSpec(file, starter)
}

// VerifyOptions say how to verify.
type VerifyOptions struct {
	Seed      uint64
	Reference string // a file to judge in place of the kata's own reference

	// Done is told of each report as it is made, the nth of total, by one goroutine at a time.
	Done func(r verify.Report, n, total int) error
}

// Verify makes an author's checks on the named katas, or on all.
func (a *App) Verify(ctx context.Context, names []string, opt VerifyOptions) ([]verify.Report, error) {
	if len(names) == 0 {
		names = a.verifiable()
	}
	files, wanted := []string(nil), []help.Kind{help.Verify}
	if opt.Reference != "" {
		files, wanted = []string{opt.Reference}, append(wanted, help.VerifyFile)
	}
	reports := make([]verify.Report, len(names))
	var telling sync.Mutex
	done := 0
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for i, name := range names {
		s, err := a.submitted(Submission{Kata: name, Files: files}, wanted...)
		group.Go(func() error {
			if err != nil {
				reports[i], err = verify.Faulty(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), model.Explain(ctx, a.tools, err))
			} else {
				reports[i], err = a.verifyOne(ctx, s.Kata, opt)
			}
			if err != nil {
				return err
			}
			telling.Lock()
			defer telling.Unlock()
			done++
			return opt.Done(reports[i], done, len(names))
		})
	}
	return reports, group.Wait()
}

// verifiable returns the ids in learning order, and last those whose specs do not load.
func (a *App) verifiable() (ids []string) {
	katas, _ := a.catalog().All() // each broken spec gets its own report
	for _, k := range katas {
		if err := k.Spec.NeedModel(); err != nil {
			a.Warn("not verified: " + err.Error())
		} else {
			ids = append(ids, k.Spec.ID)
		}
	}
	broken := slices.DeleteFunc(a.catalog().IDs(), func(id string) bool {
		return slices.ContainsFunc(katas, func(k *catalog.Kata) bool { return k.Spec.ID == id })
	})
	return append(ids, broken...)
}

func (a *App) verifyOne(ctx context.Context, k *catalog.Kata, opt VerifyOptions) (_ verify.Report, err error) {
	subject := verify.Kata{Spec: k.Spec}
	if subject.Reference, err = referenceOf(k, opt.Reference); err != nil {
		return verify.Report{}, err
	}
	if subject.Goldens, err = k.Goldens(ctx, a.tools); err != nil {
		return verify.Faulty(k.Spec.ID, err)
	}
	return verify.Run(ctx, a.tools, subject, opt.Seed)
}

func referenceOf(k *catalog.Kata, file string) ([]source.File, error) {
	if file != "" {
		return solution.Read(file)
	}
	if data, ok := k.Reference(); ok {
		return []source.File{{Name: workspace.SolutionFile, Data: data}}, nil
	}
	return nil, nil
}
