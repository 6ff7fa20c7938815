package solution

import "syscall"

var quit = syscall.Exit
