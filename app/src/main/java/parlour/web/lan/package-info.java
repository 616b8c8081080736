/** This computer on the local network: its addresses, and the name that it announces. */
package parlour.web.lan;
