// Asks the local network for a .local name, as a tablet does, and prints its address, or nothing if nobody answers.
const socket = require("node:dgram").createSocket({ type: "udp4", reuseAddr: true });
const [name, ownAddress] = process.argv.slice(2);
const labels = name.split(".").flatMap((label) => [label.length, ...Buffer.from(label)]);
const question = Buffer.from([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, ...labels, 0, 0, 1, 0, 1]);

socket.on("message", (packet) => {
  // Type A, class IN, 120 seconds to live, and four bytes of address.
  const record = /0001[08]001000000780004(.{8})/.exec(packet.toString("hex"));
  if (record && packet[2] & 0x80 && packet.includes(name.split(".")[0])) {
    console.log(Buffer.from(record[1], "hex").join("."));
    process.exit();
  }
});
socket.bind(5353, () => {
  socket.addMembership("224.0.0.251", ownAddress);
  socket.setMulticastInterface(ownAddress);
  socket.send(question, 5353, "224.0.0.251");
  setTimeout(process.exit, 1500);
});
