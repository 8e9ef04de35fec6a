//! What macOS tells an application's delegate and winit does not pass on: files from the Finder, and requests to quit.
//!
//! winit panics if its delegate is replaced, so that object gets a subclass with two more methods.
#![allow(unsafe_code, reason = "this module is the boundary to AppKit")]

use std::cell::RefCell;
use std::path::PathBuf;
use std::ptr::NonNull;

use block2::RcBlock;
use eframe::egui::{Context, ViewportCommand};
use objc2::runtime::{AnyObject, ClassBuilder, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{
    NSApplication, NSApplicationTerminateReply, NSApplicationWillFinishLaunchingNotification,
};
use objc2_foundation::{NSArray, NSNotification, NSNotificationCenter, NSURL};

use crate::files::{FileAction, Files};
use crate::state::AppState;

#[derive(Default)]
struct Shared {
    /// The window's context, from its first redraw on.
    context: Option<Context>,
    /// Files that the Finder has sent, and that have not been opened yet.
    files: Vec<PathBuf>,
    closing_loses_work: bool,
}

thread_local! {
    /// AppKit calls the delegate on the thread that draws the window.
    static SHARED: RefCell<Shared> = RefCell::default();
}

/// Call this before the event loop starts. The files of a double click arrive before the window opens.
pub fn listen() {
    let block = RcBlock::new(|_: NonNull<NSNotification>| _ = extend_delegate());
    // SAFETY: the name is AppKit's, and the block holds nothing that belongs to a thread.
    let observer = unsafe {
        NSNotificationCenter::defaultCenter().addObserverForName_object_queue_usingBlock(
            Some(NSApplicationWillFinishLaunchingNotification),
            None,
            None,
            &block,
        )
    };
    std::mem::forget(observer);
}

fn extend_delegate() -> Option<()> {
    let application = NSApplication::sharedApplication(MainThreadMarker::new()?);
    let delegate = application.delegate()?;
    let object: &AnyObject = (*delegate).as_ref();
    let mut class = ClassBuilder::new(c"FlamewrightApplicationDelegate", object.class())?;
    // SAFETY: the functions have the signatures that NSApplicationDelegate gives these selectors. The subclass adds no
    // variable and overrides no method, so the object stays what winit takes it for.
    unsafe {
        class.add_method(
            sel!(application:openURLs:),
            open_urls as extern "C-unwind" fn(_, _, _, _),
        );
        class.add_method(
            sel!(applicationShouldTerminate:),
            should_terminate as extern "C-unwind" fn(_, _, _) -> _,
        );
        AnyObject::set_class(object, class.register());
    }
    // AppKit may note which methods a delegate has when it is set.
    application.setDelegate(None);
    application.setDelegate(Some(&delegate));
    Some(())
}

extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    let paths = urls
        .iter()
        .filter_map(|url| Some(url.path()?.to_string().into()));
    SHARED.with_borrow_mut(|shared| {
        shared.files.extend::<Vec<PathBuf>>(paths.collect());
        shared.context.iter().for_each(Context::request_repaint);
    });
}

/// Cmd-Q, the Dock's Quit and logging out all come here. If work would be lost, they become a request to close the
/// window, which asks about it.
extern "C-unwind" fn should_terminate(
    _: &AnyObject,
    _: Sel,
    _: &AnyObject,
) -> NSApplicationTerminateReply {
    SHARED.with_borrow(|shared| match &shared.context {
        Some(context) if shared.closing_loses_work => {
            context.send_viewport_cmd(ViewportCommand::Close);
            NSApplicationTerminateReply::TerminateCancel
        }
        _ => NSApplicationTerminateReply::TerminateNow,
    })
}

/// Tells the delegate the window's state, and opens the Finder's files once no question is on screen.
pub fn exchange(context: &Context, files: &mut Files, state: &mut AppState) {
    let is_asking = context.memory(|memory| memory.top_modal_layer().is_some());
    let paths = SHARED.with_borrow_mut(|shared| {
        shared.context.get_or_insert_with(|| context.clone());
        shared.closing_loses_work = state.document.is_modified() || state.exports.is_busy();
        if is_asking {
            Vec::new()
        } else {
            std::mem::take(&mut shared.files)
        }
    });
    if !paths.is_empty() {
        files.request(context, state, FileAction::Open(paths));
    }
}
