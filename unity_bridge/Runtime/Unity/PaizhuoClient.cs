using System.Threading.Tasks;
using UnityEngine;

namespace Paizhuo
{
    /// <summary>
    /// Add this to a GameObject and set the address. While it is enabled, answers and events arrive
    /// on the main thread.
    /// </summary>
    [AddComponentMenu("Network/Paizhuo Client")]
    [DisallowMultipleComponent]
    public sealed class PaizhuoClient : MonoBehaviour
    {
        [SerializeField, Tooltip("Where paizhuo serve listens. On a phone, 127.0.0.1 is the phone itself.")]
        private string address = "http://127.0.0.1:8000";

        [SerializeField, Tooltip("Be the same guest at the next start. Turn it off to run two players on one machine.")]
        private bool rememberGuest = true;

        private Server server;
        private ApiClient api;
        private FuzhouClient fuzhou;
        private RoomClient rooms;
        private Call<Hello> connecting;

        // Made on first use, so that the order of Awake calls does not matter.
        public Server Server => server ??= new Server(address, new UnityHttp());

        /// <summary>Accounts, leaderboards, replays and the evaluator.</summary>
        public ApiClient Api => api ??= new ApiClient(Server);

        /// <summary>Thirteen Water over HTTP.</summary>
        public FuzhouClient Fuzhou => fuzhou ??= new FuzhouClient(Server);

        public RoomClient Rooms =>
            rooms ??= new RoomClient(Server, Dial, () => Time.realtimeSinceStartupAsDouble, Debug.LogException);

        public bool RememberGuest
        {
            get => rememberGuest;
            set => rememberGuest = value;
        }

        /// <summary>Connects to the rooms as the remembered guest, or else as a new one.</summary>
        public Call<Hello> ConnectAsGuest() => connecting is { IsDone: false } ? connecting : connecting = new(Guest());

        private async Task<Hello> Guest()
        {
            var key = "paizhuo.guest " + Server.Address;
            Server.Token = rememberGuest ? PlayerPrefs.GetString(key, "") : "";
            try
            {
                if (Server.Token != "") return await Rooms.Connect();
            }
            catch (PaizhuoException error) when (error.Code == ErrorCode.BadToken)
            {
                // It has expired, or the server has a new database.
            }
            var guest = await Api.AddGuest();
            if (this == null) throw new PaizhuoException(ErrorCode.Disconnected, "the client was destroyed");
            if (rememberGuest)
            {
                PlayerPrefs.SetString(key, guest.Token);
                PlayerPrefs.Save();
            }
            return await Rooms.Connect();
        }

        private static ISocket Dial(string url) =>
#if UNITY_WEBGL && !UNITY_EDITOR
            new BrowserSocket(url);
#else
            new NativeSocket(url);
#endif

        private void Update() => rooms?.Update();

        private void OnApplicationPause(bool paused)
        {
            if (!paused) rooms?.Resume();
        }

        private void OnDestroy() => rooms?.Dispose();
    }
}
