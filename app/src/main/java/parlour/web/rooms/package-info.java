/** The pages of a room: the host's controls, the projector and the phones, kept live by server-sent events. */
package parlour.web.rooms;
