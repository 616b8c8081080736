/** The command line: one class a command, and the console that they all speak through. */
package parlour.cli;
