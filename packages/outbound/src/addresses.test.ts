import { describe, expect, it } from "vitest";
import { createAddressCheck } from "./addresses.ts";
import { refusalOf } from "./guard.ts";

// Nothing here opens a socket.
const publicOnly = createAddressCheck([]);

describe("the address check", () => {
  it.each([
    "0.0.0.0",
    "127.8.9.1",
    "10.0.0.1",
    "172.31.0.1",
    "192.168.1.1",
    "169.254.169.254",
    "100.100.100.200",
    "168.63.129.16",
    "198.18.0.1",
    "224.0.0.1",
    "255.255.255.255",
    "::",
    "::1",
    "fe80::1%eth0",
    "fd00:ec2::254",
    "ff02::1",
    "::ffff:10.0.0.1",
    "::ffff:7f00:1",
    "::7f00:1",
    "::ffff:0:7f00:1",
    "64:ff9b::a9fe:a9fe",
    "64:ff9b:1::808:808",
    "2002:7f00:1::",
    "2001:0:4136:e378::1",
    "not an address",
  ])("refuses %s", (address) => expect(publicOnly(address)).toBe(false));

  it.each(["8.8.8.8", "172.32.0.1", "2606:4700::1111", "::ffff:8.8.8.8", "64:ff9b::808:808"])(
    "allows %s",
    (address) => expect(publicOnly(address)).toBe(true),
  );

  it("allows what the operator lists, and no more", () => {
    const check = createAddressCheck(["10.1.0.0/16", " ::1 "]);
    expect(["10.1.2.3", "::ffff:10.1.2.3", "::1"].map(check)).toEqual([true, true, true]);
    expect(["10.2.0.1", "127.0.0.1", "64:ff9b::a01:203"].map(check)).toEqual([false, false, false]);
    expect(() => createAddressCheck(["intranet"])).toThrow('"intranet" is not an IP address');
  });

  it.each([
    "2130706433",
    "0x7f.1",
    "0177.0.0.1",
    "127.1",
    "127.0.0.1.",
    "①②⑦.0.0.1",
    "%31%32%37.0.0.1",
    "0",
    "[::1]",
    "[::ffff:127.0.0.1]",
    "LOCALHOST",
    "app.localhost.",
    "example.com@10.0.0.1",
  ])("refuses the host %s without DNS", (host) => {
    expect(refusalOf(`http://${host}/`, publicOnly)).toMatch(/not a public address/);
  });

  it("leaves names to the moment of dialling, and refuses other schemes", () => {
    expect(refusalOf("https://api.example.com/", publicOnly)).toBeNull();
    expect(refusalOf("file:///tmp/x", publicOnly)).toMatch(/only http and https/);
  });
});
