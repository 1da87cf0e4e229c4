using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Threading.Tasks;

/// <summary>A wire to the server that can be cut, or go dead without a word.</summary>
internal sealed class Relay
{
    private readonly TcpListener listener = new(IPAddress.Loopback, 0);
    private readonly ConcurrentDictionary<TcpClient, bool> live = new();

    public Relay(string server)
    {
        listener.Start();
        Task.Run(() => Accept(new Uri(server)));
    }

    public string Address => $"http://{listener.LocalEndpoint}";

    /// <summary>Requests arrive, but the first byte of an answer cuts its connection.</summary>
    public bool LosesAnswers { get; set; }

    public void Cut()
    {
        foreach (var end in live.Keys) end.Close();
    }

    /// <summary>The present connections swallow everything from now on.</summary>
    public void Stall()
    {
        foreach (var end in live.Keys) live[end] = false;
    }

    private async Task Accept(Uri server)
    {
        while (true)
        {
            var near = await listener.AcceptTcpClientAsync();
            var far = new TcpClient(server.Host, server.Port);
            near.NoDelay = far.NoDelay = live[near] = live[far] = true;
            _ = Task.WhenAll(Copy(near, far, answers: false), Copy(far, near, answers: true));
        }
    }

    private async Task Copy(TcpClient from, TcpClient to, bool answers)
    {
        var buffer = new byte[512]; // small, so that messages arrive in parts
        try
        {
            var (input, output) = (from.GetStream(), to.GetStream());
            for (int count; (count = await input.ReadAsync(buffer, 0, buffer.Length)) > 0;)
            {
                if (answers && LosesAnswers) break;
                if (live[from]) await output.WriteAsync(buffer, 0, count);
            }
        }
        catch (Exception error) when (error is IOException or ObjectDisposedException or InvalidOperationException)
        {
            // Cut.
        }
        if (live[from]) to.Close();
    }
}
