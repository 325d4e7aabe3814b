package org.apache.pinot.geo.cluster;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Ports on loopback. */
final class Ports {
  // Below the range that the system hands out, so a port stays free while its node restarts.
  private static int next = 21000;

  private Ports() {}

  static synchronized int free() throws IOException {
    while (true) {
      try (ServerSocket socket = new ServerSocket(next++, 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (BindException taken) {
        // Try the next one.
      }
    }
  }

  static boolean accepts(int port) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    }
  }
}
