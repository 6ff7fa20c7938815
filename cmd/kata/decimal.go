package main

import (
	"regexp"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A decimal is a whole-number flag that reads 010 as ten, where pflag would read it as octal.
type decimal struct{ pflag.Value }

var leadingZeros = regexp.MustCompile(`^([+-]?)0[0_]*(\d)`)

func (d decimal) Set(text string) error {
	return d.Value.Set(leadingZeros.ReplaceAllString(text, "$1$2"))
}

// readDecimals makes a decimal of every whole-number flag of cmd and of the commands under it.
func readDecimals(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		switch flag.Value.Type() {
		case "int", "int64", "uint", "uint64":
			flag.Value = decimal{flag.Value}
		}
	})
	for _, sub := range cmd.Commands() {
		readDecimals(sub)
	}
}
