/** What every part needs to read and write people's files, and to tell them what is wrong. */
package parlour.text;
