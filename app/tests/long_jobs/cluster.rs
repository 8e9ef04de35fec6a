//! A real Slurm of one node, which lives in a folder of its own and listens on 127.0.0.1 alone.

use std::fs::File;
use std::net::{Ipv4Addr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::workdir::{Running, until};

const DAEMONS: &str = "/usr/sbin";

pub struct Cluster {
    /// The daemons are stopped in this order.
    daemons: Vec<Running>,
    folder: TempDir,
}

fn printed(command: &mut Command) -> Option<String> {
    let output = command
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Slurm listens either everywhere or at the address of the host's name, and it starts jobs only as root.
pub fn is_possible() -> bool {
    let installed = ["munged", "slurmctld", "slurmd"]
        .iter()
        .all(|name| PathBuf::from(DAEMONS).join(name).exists());
    let is_local = |host: String| {
        let addresses = (host.as_str(), 0).to_socket_addrs().into_iter().flatten();
        addresses
            .map(|address| address.ip())
            .find(|ip| ip.is_ipv4())
            .is_some_and(|ip| ip == Ipv4Addr::LOCALHOST)
    };
    installed
        && printed(Command::new("id").arg("-u")).as_deref() == Some("0")
        && printed(Command::new("uname").arg("-n")).is_some_and(is_local)
}

impl Cluster {
    pub fn start() -> Self {
        let mut cluster = Self {
            daemons: Vec::new(),
            folder: tempfile::tempdir().unwrap(),
        };
        let at = cluster.folder.path().display().to_string();
        let host = printed(Command::new("uname").arg("-n"))
            .unwrap()
            .split('.')
            .next()
            .unwrap()
            .to_owned();
        let free = [(); 2].map(|()| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
        let ports @ [control, node] = free.map(|listener| listener.local_addr().unwrap().port());
        let settings = format!(
            "ClusterName=test
            SlurmctldHost={host}(127.0.0.1)
            SlurmctldPort={control}
            SlurmdPort={node}
            CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
            AuthInfo=socket={at}/munge.socket
            SlurmUser=root
            StateSaveLocation={at}/state
            SlurmdSpoolDir={at}/spool
            SlurmctldPidFile={at}/slurmctld.pid
            SlurmdPidFile={at}/slurmd.pid
            MailProg=/bin/true
            ProctrackType=proctrack/linuxproc
            TaskPlugin=task/none
            MpiDefault=none
            SelectType=select/cons_tres
            SelectTypeParameters=CR_CPU
            SchedulerParameters=batch_sched_delay=0,sched_interval=1
            SlurmdParameters=config_overrides
            NodeName=node NodeHostname={host} NodeAddr=127.0.0.1 CPUs=4
            PartitionName=all Nodes=node Default=YES State=UP\n"
        );
        std::fs::write(cluster.settings(), settings).unwrap();
        std::fs::write(
            format!("{at}/munge.key"),
            std::array::from_fn::<_, 64, _>(|_| fastrand::u8(..)),
        )
        .unwrap();

        let files =
            ["key", "pid", "seed", "log"].map(|kind| format!("--{kind}-file={at}/munge.{kind}"));
        let munge = [
            "--foreground",
            "--force",
            "--origin=127.0.0.1",
            &format!("--socket={at}/munge.socket"),
        ]
        .map(String::from);
        cluster.daemon("munged", &[munge, files].concat());
        until(|| {
            cluster
                .folder
                .path()
                .join("munge.socket")
                .exists()
                .then_some(())
        });
        cluster.daemon("slurmctld", &["-D".into()]);
        until(|| listeners(control).pop());
        cluster.daemon("slurmd", &["-D", "-N", "node"].map(String::from));
        until(|| {
            cluster
                .ask("sinfo", &["--noheader", "--format=%t"])
                .filter(|state| state == "idle")
        });
        assert!(
            ports
                .iter()
                .all(|&port| listeners(port) == [Ipv4Addr::LOCALHOST])
        );
        cluster
    }

    /// The cluster's settings file, for `SLURM_CONF`.
    pub fn settings(&self) -> PathBuf {
        self.folder.path().join("slurm.conf")
    }

    fn daemon(&mut self, name: &str, arguments: &[String]) {
        let log = File::create(self.folder.path().join(format!("{name}.out"))).unwrap();
        let mut command = Command::new(PathBuf::from(DAEMONS).join(name));
        command
            .args(arguments)
            .env("SLURM_CONF", self.settings())
            .stdout(log.try_clone().unwrap())
            .stderr(log);
        self.daemons.insert(0, Running(command.spawn().unwrap()));
    }

    pub fn ask(&self, command: &str, arguments: &[&str]) -> Option<String> {
        printed(
            Command::new(command)
                .args(arguments)
                .env("SLURM_CONF", self.settings()),
        )
    }

    pub fn wait_until_idle(&self) {
        until(|| self.ask("squeue", &["--noheader"]).filter(String::is_empty));
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if std::thread::panicking() {
            for name in ["munged", "slurmctld", "slurmd"] {
                let log = std::fs::read_to_string(self.folder.path().join(format!("{name}.out")));
                eprintln!("{name}:\n{}", log.unwrap_or_default());
            }
            if self.daemons.len() == 3 && self.ask("scancel", &["--partition=all"]).is_some() {
                std::thread::sleep(std::time::Duration::from_secs(3));
            }
        }
    }
}

/// The addresses at which a port is listened on.
fn listeners(port: u16) -> Vec<Ipv4Addr> {
    let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let listener = |line: &str| {
        let fields: Vec<_> = line.split_whitespace().collect();
        let address = fields[1]
            .strip_suffix(&format!(":{port:04X}"))
            .filter(|_| fields[3] == "0A")?;
        Some(u32::from_str_radix(address, 16).ok()?.to_ne_bytes().into())
    };
    table.lines().filter_map(listener).collect()
}
