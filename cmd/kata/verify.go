package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/golden"
	"github.com/kata/kata/internal/model"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/verify"
	"github.com/kata/kata/internal/workspace"
)

type verifyFlags struct {
	asJSON    bool
	seed      uint64
	reference string
}

func (a *app) verifyCommand() *cobra.Command {
	var flags verifyFlags
	cmd := &cobra.Command{
		Use:   "verify [KATA...]",
		Short: "Check that a kata is right and that its suite catches mistakes",
		Long: `Verify makes an author's checks, on the whole catalogue by default: the model
gives the examples, the reference agrees with the model, every level compiles,
valid rejects damaged answers, and the suite catches the mutants of the spec.`,
		Example: `  kata verify my-kata.yaml
  kata verify my-kata.yaml --reference mine.go
  kata verify --json`,
		ValidArgsFunction: a.completeKatas,
		RunE: func(cmd *cobra.Command, args []string) error {
			if flags.reference != "" && len(args) != 1 {
				return usageError(cmd, errors.New("--reference is for one kata; name it"))
			}
			return a.verify(cmd.Context(), args, flags)
		},
	}
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "write the reports as a JSON array")
	cmd.Flags().Uint64Var(&flags.seed, "seed", golden.Seed, "draw inputs from this `number`")
	cmd.Flags().StringVar(&flags.reference, "reference", "", "judge this Go `file` as the kata's reference")
	return cmd
}

func (a *app) verify(ctx context.Context, names []string, flags verifyFlags) error {
	if len(names) == 0 {
		names = a.verifiable()
	}
	reports := make([]verify.Report, len(names))
	var printing sync.Mutex
	done := 0
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for i, name := range names {
		group.Go(func() (err error) {
			if reports[i], err = a.verifyOne(ctx, name, flags); err != nil {
				return err
			}
			printing.Lock()
			defer printing.Unlock()
			done++
			if flags.asJSON {
				_, err = fmt.Fprintf(a.stderr, "%d/%d %s\n", done, len(names), reports[i].ID)
				return err
			}
			return a.print(a.style.Verified(reports[i], done, len(names)))
		})
	}
	err := group.Wait()
	switch {
	case err != nil:
	case flags.asJSON:
		err = a.printJSON(reports)
	case len(reports) > 1:
		err = a.print(a.style.VerifiedAll(reports))
	}
	if err == nil && slices.ContainsFunc(reports, func(r verify.Report) bool { return !r.OK }) {
		return errAtFault
	}
	return err
}

// verifiable returns the ids in learning order, and last those whose specs do not load.
func (a *app) verifiable() (ids []string) {
	katas, _ := a.catalog().All() // each broken spec gets its own report
	for _, k := range katas {
		ids = append(ids, k.Spec.ID)
	}
	return append(ids, slices.DeleteFunc(slices.Clone(a.catalog().IDs()), func(id string) bool { return slices.Contains(ids, id) })...)
}

func (a *app) verifyOne(ctx context.Context, name string, flags verifyFlags) (verify.Report, error) {
	k, err := a.find(name)
	if err != nil {
		return verify.Faulty(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), model.Explain(ctx, a.tools, err))
	}
	subject := verify.Kata{Spec: k.Spec}
	if subject.Reference, err = referenceOf(k, flags.reference); err != nil {
		return verify.Report{}, err
	}
	if subject.Goldens, err = k.Goldens(ctx, a.tools); err != nil {
		return verify.Faulty(k.Spec.ID, err)
	}
	return verify.Run(ctx, a.tools, subject, flags.seed)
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
