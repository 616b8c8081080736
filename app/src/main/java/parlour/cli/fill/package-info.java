/** The {@code parlour fill} commands. */
package parlour.cli.fill;
